"""Run notebooks as tests, each in a process of its own, and count them.

python nbs/_scripts/run_notebooks.py [--save] [--slow] [NOTEBOOK_OR_FOLDER ...]
"""

import argparse
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from nbdev.test import test_nb


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path("nbs")])
    parser.add_argument("--save", action="store_true", help="store the outputs in the notebooks")
    parser.add_argument("--slow", action="store_true", help="run the cells marked slow too")
    args = parser.parse_args()
    found = [book for path in args.paths for book in (path.rglob("*.ipynb") if path.is_dir() else [path])]
    notebooks = sorted(book for book in found if ".ipynb_checkpoints" not in book.parts)

    os.environ.setdefault(
        "OMP_NUM_THREADS", "1"
    )  # One notebook a core beats threads that wait on each other.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["torch", "nbdev.test"])
    run = partial(test_nb, skip_flags=[] if args.slow else ["slow"], save=args.save, cell_timeout=3600)
    failed = 0
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 4), context, max_tasks_per_child=1) as pool:
        for notebook, (passed, seconds) in zip(
            notebooks, pool.map(run, map(Path.resolve, notebooks)), strict=True
        ):
            print(f"{'ok    ' if passed else 'FAILED'} {seconds:6.1f} s  {notebook}", flush=True)
            failed += not passed
    print(f"{len(notebooks) - failed} passed, {failed} failed")
    return int(failed > 0 or not notebooks)


if __name__ == "__main__":
    sys.exit(main())
