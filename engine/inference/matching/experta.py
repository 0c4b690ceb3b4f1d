"""Imports experta, which predates Python 3.10, and undoes what importing it does to the process."""

import collections
import collections.abc
import logging

_handlers = logging.root.handlers[:]
_aliased = "Mapping" not in vars(collections)
if _aliased:
    vars(collections)["Mapping"] = collections.abc.Mapping  # for frozendict 1.2, which experta pins
try:
    from experta import Fact, KnowledgeEngine, L, Rule, W
    from experta.abstract import Matcher, Strategy
    from experta.activation import Activation
finally:
    if _aliased:
        del vars(collections)["Mapping"]
    logging.root.handlers[:] = _handlers

__all__ = ["Activation", "Fact", "KnowledgeEngine", "L", "Matcher", "Rule", "Strategy", "W"]
