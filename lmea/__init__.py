"""Every sufficient reason for a model's prediction, each checked against the model."""

from lmea.api import explain
from lmea.explanations import Explanations, StopReason
from lmea.storage import load

__version__ = "0.1.0"
__all__ = ["Explanations", "StopReason", "explain", "load"]
