from .api import explain as explain
from .auditing.run import audit as audit
from .batch.many import explain_many as explain_many
from .beam import beam_search as beam_search
from .core.fills import Each as Each
from .explanations import Explanations as Explanations
from .explanations import StopReason as StopReason
from .explorer.explore import explore as explore
from .flips.run import flip as flip
from .overlap import explain_all as explain_all
from .probabilistic.fitting import fit_circuit as fit_circuit
from .storage import load as load
from .targets.answer import Answer as Answer
from .targets.detection import Detection as Detection
from .targets.like import Like as Like
from .targets.segment import Segment as Segment

__version__: str
