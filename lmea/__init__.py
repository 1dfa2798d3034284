"""Every sufficient reason for a model's prediction, each checked against the model."""

from importlib import import_module
from importlib.util import find_spec

import lazy_loader

__version__ = "0.2.0"

# The names in __init__.pyi are imported on first use, so that `lmea --help` does not wait for torch.
_public, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    is_module = name.isidentifier() and find_spec(f"lmea.{name}")
    return import_module(f"lmea.{name}") if is_module else _public(name)
