"""Every sufficient reason for a model's prediction, each checked against the model."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lmea.api import explain
from lmea.explanations import Explanations, StopReason
from lmea.overlap import explain_all
from lmea.storage import load

__version__ = "0.1.0"
__all__ = ["Explanations", "StopReason", "explain", "explain_all", "explore", "load"]

_ON_FIRST_USE = {  # so that `import lmea` loads no plotting, widget or optional package
    "audit": "lmea.auditing",
    "beam_search": "lmea.probabilistic.beam",
    "explain_many": "lmea.batch.many",
    "explore": "lmea.explorer.explore",
    "fit_circuit": "lmea.probabilistic.circuit",
}

if TYPE_CHECKING:
    from lmea.explorer.explore import explore
else:

    def __getattr__(name: str) -> Any:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'lmea' has no attribute {name!r}")
        return getattr(import_module(_ON_FIRST_USE[name]), name)
