"""What an action would come to, once the stack has resolved."""

from __future__ import annotations

from dataclasses import replace

from .commands import Command, GameError
from .events.account import Account
from .game import Reply


def with_outcome(reply: Reply) -> Reply:
    """A reply to `what if`, told to the end. Its answer, proof and caveats stay those of the action alone."""
    game = reply.supposed
    if game is None:
        return reply
    if reply.answer == "none":
        reply = replace(reply, message="The action itself triggers nothing.")
    if not reply.account.waiting:
        return reply
    lost = {row[0][1:] for row in game.situation.rows("lost")}
    try:
        rest = game.run(Command("resolve all", next(player for player in game.players if player not in lost)))
    except GameError as error:
        return replace(reply, account=Account((*reply.account.sentences, f"The rest can't be worked out. {error}")))
    doubts = (f"This outcome may be wrong. {text}" for text in rest.caveats if text not in reply.caveats)
    account = Account((*reply.account.told, *rest.account.sentences, *doubts))
    return replace(reply, account=account, assumed=tuple(dict.fromkeys((*reply.assumed, *rest.assumed))))
