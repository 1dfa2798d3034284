"""Photograph the explorer in JupyterLab: ResNet-18 on scikit-image's cat. It needs Chromium.

python nbs/_scripts/screenshot.py [--dark] [--width PIXELS] [FILE]
"""

import argparse
import asyncio
import io
from pathlib import Path

from PIL import Image

from lmea.benchmarks.browser import lab
from lmea.experiments.workspace import root

CODE = """
import lmea, skimage.data, timm

def tour(app):
    "Fill the plots with every third ε, and stay at the one with the most explanations."
    app.wait()
    counts = {}
    for index in range(1, 20, 3):
        app.epsilon.index = index
        counts[index] = len(app.wait())
    app.epsilon.index = max(counts, key=counts.get)

model = timm.create_model("resnet18.tv_in1k", pretrained=True)
app = lmea.explore(model, [f"{skimage.data.data_dir}/{name}.png" for name in ("chelsea", "coffee")])
app
"""


async def photograph(width: int, dark: bool) -> bytes:
    async with lab(CODE, width, height=1600, scale=1.5) as page:
        if dark:
            await page.command("apputils:change-theme", theme="JupyterLab Dark")
        await page.python("tour(app)")
        await page.says("status", f"{await page.python('len(app.result)')} explanation")
        await page.page.wait_for_timeout(500)  # for the last paint
        return await page.app.screenshot()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=root() / "figures" / "explorer.png")
    parser.add_argument("--dark", action="store_true", help="use JupyterLab's dark theme")
    parser.add_argument("--width", type=int, default=1100, help="the width of the browser's window")
    args = parser.parse_args()
    picture = Image.open(io.BytesIO(asyncio.run(photograph(args.width, args.dark)))).convert("RGB")
    args.file.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        args.file, optimize=True
    )  # a third the size


if __name__ == "__main__":
    main()
