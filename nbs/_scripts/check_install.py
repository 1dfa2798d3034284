"""Install lmea as a user would, and run it outside the checkout.

In one new environment with no extras, it tries a wheel built here, and then the last commit through a git
URL. Then it installs the wheel with what the guides need, and runs them. A guide may skip the cells of a
missing data set, unless LMEA_EXPECTED_DATA names that set.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

MODEL = """
import torch

def model(batch):
    return 12 * torch.nn.functional.avg_pool2d(batch[:, 0], 8).amax((1, 2))[:, None] - 6
"""
JOB = """
import importlib.util, pathlib, sys
import torch
from torchvision.transforms.functional import to_pil_image
import lmea
from spots import model

package = pathlib.Path(lmea.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists(), package
assert not any(map(importlib.util.find_spec, ["fastcore", "transformers", "distributed"]))

x = torch.zeros(3, 64, 64)
x[:, 8:16, 8:16] = x[:, 40:48, 48:56] = 1
result = lmea.explain(model, x)
assert len(result) == 2 and result.verify(model) and "<img" in result._repr_html_()
assert len(lmea.explore(model, x).wait()) == 2
to_pil_image(x).save("spots.png")

for extra, call in {
    "cluster": lambda: lmea.explain_many(model, [x], "many", executor="tcp://127.0.0.1:1"),
    "torchray": lambda: lmea.explain(model, x, oracle="torchray"),
}.items():
    try:
        call()
    except ImportError as error:
        assert "pip install" in str(error) and extra in str(error), error
    else:
        raise AssertionError(f"{extra} should be missing")
"""


def run(place: Path, program: str, *arguments: str | Path) -> None:
    """Run a program of the new environment, in its folder and with an empty cache of trained weights."""
    variables = os.environ | {"PYTHONPATH": "", "TORCH_HOME": str(place / "torch")}
    subprocess.run([place / "env" / "bin" / program, *arguments], cwd=place, env=variables, check=True)


def check_source(place: Path, name: str, source: str | Path) -> None:
    run(place, "pip", "install", "-q", "--no-compile", source)
    run(place, "python", "-c", JOB)
    run(place, "lmea", "explain", "spots.png", "--model", "spots:model", "--mean", "0", "--out", name)
    run(place, "python", "-c", f"import lmea; assert len(lmea.load('{name}/spots.png.lmea')) == 2")
    run(place, "pip", "uninstall", "-q", "-y", "lmea")
    print(f"ok: installed from {name}, on Python {sys.version.split()[0]}")


def check_guide(place: Path, guide: Path) -> None:
    """Run a copy of the guide in Jupyter, without its slow cells."""
    book, copy = json.loads(guide.read_bytes()), place / guide.name
    book["cells"] = [cell for cell in book["cells"] if "#| slow" not in map(str.strip, cell["source"])]
    copy.write_text(json.dumps(book), encoding="utf-8")
    run(place, "jupyter-execute", "--inplace", "--Application.log_level=WARN", copy)
    skipped = set(re.findall(r"Skipped: no (\w+) folder", copy.read_text(encoding="utf-8")))
    if missing := skipped.intersection(os.environ.get("LMEA_EXPECTED_DATA", "").split()):
        sys.exit(f"{guide.name} did not find the data set {', '.join(missing)}.")
    print(f"ok: {guide.name}", *(f"(without {name})" for name in skipped))


def main() -> None:
    checkout = Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch).resolve()
        venv.create(place / "env", with_pip=True)
        (place / "spots.py").write_text(MODEL)
        run(place, "pip", "wheel", "-q", "--no-deps", "-w", place, checkout)
        (wheel,) = place.glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            if any(name.startswith("lmea/benchmarks") for name in archive.namelist()):
                sys.exit("The wheel holds lmea/benchmarks.")
        check_source(place, "wheel", wheel)
        check_source(place, "git", f"git+{checkout.as_uri()}")

        needs = [f"{wheel}[onnx,text]", "captum", "lightning", "onnx", "nbclient", "ipykernel"]
        needs += ["sentence-transformers", "sentencepiece"]
        run(place, "pip", "install", "-q", "--no-compile", "-c", checkout / "constraints.txt", *needs)
        for guide in sorted((checkout / "nbs" / "guides").glob("*.ipynb")):
            check_guide(place, guide)


if __name__ == "__main__":
    main()
