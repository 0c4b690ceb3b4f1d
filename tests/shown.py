"""Everything that a player can read of a reply."""

from judgecall.inference.proofs.proof import walk


def texts(answer):
    """Each text with its kind, which for a step of the proof is the type of its fact."""
    yield "message", answer.message
    for kind in ("events", "details", "assumed", "caveats"):
        yield from ((kind, text) for text in getattr(answer, kind))
    yield from ((node.support.type, node.text) for node in walk(answer.proof))


def reasons(judge):
    """The lines of `why` for the last answer, and the steps that it adds to the proof."""
    short = judge("why")
    yield from (("why", line) for line in short.answer.splitlines())
    yield from ((node.support.type, node.text) for node in walk(short.proof))
