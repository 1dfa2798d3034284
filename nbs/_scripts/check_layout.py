"""Fail if a notebook's path does not give its module's, or if a link between pages leads nowhere."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

NO_EXPORTS = "guides", "paper"


def text(notebook: Path, kind: str) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


def misplaced(notebook: Path) -> Iterator[str]:
    "nbs/a/03_b.ipynb must export lmea/a/b.py, if it exports anything."
    *folders, name = notebook.relative_to("nbs").with_suffix("").parts
    wanted = ".".join([*folders, re.sub(r"^\d+_", "", name)])
    for module in re.findall(r"(?m)^#\| *(?:default_exp|export) +(\S+)", text(notebook, "code")):
        if module != wanted or wanted.startswith(NO_EXPORTS):
            yield f"{notebook} must not export lmea.{module}"


def dead_links(page: Path) -> Iterator[str]:
    prose = text(page, "markdown") if page.suffix == ".ipynb" else page.read_text("utf-8")
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`|\$[^$\n]*\$", "", prose)  # Code and formulas hold no links.
    for link in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose):
        if not (page.parent / link).exists():
            yield f"{page} links to {link}, which does not exist"


if __name__ == "__main__":
    notebooks = [book for book in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in book.parts]
    pages = [*notebooks, *Path().glob("*.md"), Path("data/README.md")]
    faults = [fault for book in notebooks for fault in misplaced(book)]
    faults += [fault for page in pages for fault in dead_links(page)]
    sys.exit("\n".join(faults) or 0)
