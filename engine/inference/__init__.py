"""Production rules in YAML, run by experta, with proofs. Knows nothing of Magic."""

from .files import Item, KnowledgeError, read_file, read_folder, read_text, suggest
from .proof import Proof, cites, prove, rulings
from .reasoner import Reasoner
from .relation import Origin, Relation, Row, Step, Support
from .rules import Rule
from .runtime import LimitError
from .syntax import FactType
from .terms import Term, Value, freeze, head, listed, thaw
from .view import Fact, View
from .why_not import Failure

__all__ = [
    "Fact",
    "FactType",
    "Failure",
    "Item",
    "KnowledgeError",
    "LimitError",
    "Origin",
    "Proof",
    "Reasoner",
    "Relation",
    "Row",
    "Rule",
    "Step",
    "Support",
    "Term",
    "Value",
    "View",
    "cites",
    "freeze",
    "head",
    "listed",
    "prove",
    "read_file",
    "read_folder",
    "read_text",
    "rulings",
    "suggest",
    "thaw",
]
