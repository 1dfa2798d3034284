"""Install lmea as a stranger would, with no extras, and run its main job outside the checkout.

It installs a wheel built here, and then the last commit through a git URL, into one new environment.
"""

import subprocess
import sys
import tempfile
import venv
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
assert not any(map(importlib.util.find_spec, ["fastcore", "sklearn", "transformers", "distributed"]))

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


def main() -> None:
    checkout = Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch).resolve()
        venv.create(place / "env", with_pip=True)

        def run(program: str, *arguments: str | Path) -> None:
            subprocess.run([place / "env" / "bin" / program, *arguments], cwd=place, check=True)

        (place / "spots.py").write_text(MODEL)
        run("pip", "wheel", "-q", "--no-deps", "-w", place, checkout)
        for name, source in {"wheel": str(*place.glob("*.whl")), "git": f"git+{checkout.as_uri()}"}.items():
            run("pip", "install", "-q", "--no-compile", source)
            run("python", "-c", JOB)
            run("lmea", "explain", "spots.png", "--model", "spots:model", "--mean", "0", "--out", name)
            run("python", "-c", f"import lmea; assert len(lmea.load('{name}/spots.png.lmea')) == 2")
            run("pip", "uninstall", "-q", "-y", "lmea")
            print(f"ok: installed from {name}, on Python {sys.version.split()[0]}")


if __name__ == "__main__":
    main()
