"""Every sufficient reason for a model's prediction, each checked against the model."""

from typing import TYPE_CHECKING, Any

from lmea.api import explain
from lmea.explanations import Explanations, StopReason
from lmea.overlap import explain_all
from lmea.storage import load

__version__ = "0.1.0"
__all__ = ["Explanations", "StopReason", "explain", "explain_all", "explore", "load"]

if TYPE_CHECKING:
    from lmea.explorer.explore import explore
else:

    def __getattr__(name: str) -> Any:
        """The explorer needs ipywidgets and matplotlib, so it is imported on first use."""
        if name != "explore":
            raise AttributeError(f"module 'lmea' has no attribute {name!r}")
        from lmea.explorer.explore import explore

        return explore
