"""The short proof: the few steps of a whole one that a judge would give as the reason."""

from .choosing import short_proof
from .steps import Step

__all__ = ["Step", "short_proof"]
