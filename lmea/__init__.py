"""Every sufficient reason for a model's prediction, each checked against the model."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

_HOMES = {  # Each is imported on first use, so that `import lmea` and `lmea --help` do not wait for torch.
    "Explanations": "lmea.explanations",
    "StopReason": "lmea.explanations",
    "audit": "lmea.auditing.run",
    "beam_search": "lmea.beam",
    "explain": "lmea.api",
    "explain_all": "lmea.overlap",
    "explain_many": "lmea.batch.many",
    "explore": "lmea.explorer.explore",
    "fit_circuit": "lmea.probabilistic.circuit",
    "load": "lmea.storage",
}
__all__ = [
    "Explanations",
    "StopReason",
    "audit",
    "beam_search",
    "explain",
    "explain_all",
    "explain_many",
    "explore",
    "fit_circuit",
    "load",
]

if TYPE_CHECKING:
    from lmea.api import explain
    from lmea.auditing.run import audit
    from lmea.batch.many import explain_many
    from lmea.explanations import Explanations, StopReason
    from lmea.explorer.explore import explore
    from lmea.overlap import explain_all
    from lmea.beam import beam_search
    from lmea.probabilistic.circuit import fit_circuit
    from lmea.storage import load
else:

    def __getattr__(name: str) -> Any:
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        if name.isidentifier() and find_spec(f"lmea.{name}"):
            return import_module(f"lmea.{name}")
        raise AttributeError(f"module 'lmea' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
