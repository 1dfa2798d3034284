"""Build the site in _docs/ from the notebooks' stored outputs. It needs Quarto, and runs no cell."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def for_readers(notebook: Path) -> None:
    """Drop the hidden cells, and nbdev's directives, which Quarto would misread."""
    book = json.loads(notebook.read_bytes())
    book["cells"] = [cell for cell in book["cells"] if "#| hide" not in map(str.strip, cell["source"])]
    for cell in book["cells"]:
        cell["source"] = [line for line in cell["source"] if not re.match(r"#\| (?!echo:)", line)]
    book["cells"] = [cell for cell in book["cells"] if cell["source"]]
    notebook.write_text(json.dumps(book), encoding="utf-8")


def main() -> None:
    if not (quarto := shutil.which("quarto")):
        sys.exit("The site needs Quarto: https://quarto.org, or `conda install -c conda-forge quarto`.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        for folder in ("nbs", "figures"):
            shutil.copytree(folder, site / folder, ignore=shutil.ignore_patterns(".*", "celeba_*"))
        (site / "data").mkdir()
        for page in ("data/README.md", "CHANGELOG.md", "CONTRIBUTING.md"):
            shutil.copy(page, site / page)
        shutil.copy("nbs/_scripts/quarto.yml", site / "_quarto.yml")
        for notebook in site.rglob("*.ipynb"):
            for_readers(notebook)
        subprocess.run([quarto, "render", "--no-execute"], cwd=site, check=True)
        shutil.rmtree("_docs", ignore_errors=True)
        shutil.move(site / "_site", "_docs")
    Path("_docs/index.html").write_text('<meta http-equiv="refresh" content="0; URL=nbs/index.html">')


if __name__ == "__main__":
    main()
