"""How events are replaced, happen and trigger abilities."""

from .batches import batch_of, supposing
from .happening import cause, happen

__all__ = ["batch_of", "cause", "happen", "supposing"]
