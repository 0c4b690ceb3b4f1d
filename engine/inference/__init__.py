"""Production rules in YAML, run by experta, with proofs. Knows nothing of Magic."""

from .language.files import Item, KnowledgeError, read_file, read_folder, read_text, suggest
from .language.rules import Rule
from .language.runtime import LimitError
from .language.syntax import FactType
from .language.terms import Term, Value, freeze, head, listed, parts, terms_in, thaw, words_in
from .matching.asking import ask
from .matching.reasoner import Reasoner
from .matching.relation import Origin, Relation
from .matching.rows import Row
from .matching.view import Fact, Facts, Inquiry, Support, View
from .proofs.proof import Proof, cites, prove, rulings
from .proofs.why_not import Failure, why_not

__all__ = [
    "Fact",
    "FactType",
    "Facts",
    "Failure",
    "Inquiry",
    "Item",
    "KnowledgeError",
    "LimitError",
    "Origin",
    "Proof",
    "Reasoner",
    "Relation",
    "Row",
    "Rule",
    "Support",
    "Term",
    "Value",
    "View",
    "ask",
    "cites",
    "freeze",
    "head",
    "listed",
    "parts",
    "prove",
    "read_file",
    "read_folder",
    "read_text",
    "rulings",
    "suggest",
    "terms_in",
    "thaw",
    "why_not",
    "words_in",
]
