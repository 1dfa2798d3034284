"""Write lmea/ and README.md from the notebooks. With --check, change nothing, and fail if they are stale."""

import filecmp
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def readme(index: Path) -> str:
    """The index notebook's prose, code and Markdown outputs, with its links starting from the top folder."""
    parts = []
    for cell in json.loads(index.read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            parts.append(source)
        elif "#| hide" not in source:
            if not source.startswith("#| echo: false"):
                code = re.sub(r"(?m)^#\|.*\n", "", source)
                parts.append(f"```python\n{code}\n```")
            parts += ["".join(output.get("data", {}).get("text/markdown", "")) for output in cell["outputs"]]
    text = re.sub(r"\]\((?!https?:|#)", "](nbs/", "\n\n".join(filter(None, parts)))
    return text.replace("](nbs/../", "](") + "\n"


def generate(root: Path) -> None:
    for module in (root / "lmea").rglob(
        "*.py"
    ):  # An export alone would leave the modules of deleted notebooks.
        if module.name != "__init__.py":
            module.unlink()
    subprocess.run([Path(sys.executable).with_name("nbdev-export")], cwd=root, check=True)
    (root / "README.md").write_text(readme(root / "nbs" / "index.ipynb"), encoding="utf-8")


def stale(root: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in ("nbs", "lmea"):
            shutil.copytree(root / folder, copy / folder)
        shutil.copy(root / "pyproject.toml", copy)
        generate(copy)
        names = {str(path.relative_to(top)) for top in (root, copy) for path in (top / "lmea").rglob("*.py")}
        _, different, missing = filecmp.cmpfiles(root, copy, [*sorted(names), "README.md"], shallow=False)
    return different + missing


if __name__ == "__main__":
    if "--check" not in sys.argv:
        generate(Path.cwd())
    elif files := stale(Path.cwd()):
        sys.exit(f"These do not match nbs/: {', '.join(files)}. Run: python nbs/_scripts/generate.py")
