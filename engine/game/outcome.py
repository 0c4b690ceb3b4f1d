"""What an action would come to, once the stack has resolved."""

from __future__ import annotations

from dataclasses import replace

from .commands import Account, Command, GameError
from .game import Reply

MOST_WORK = 300
"""Resolutions times permanents, since each resolution looks at every permanent."""
FEWEST_RESOLUTIONS = 3


def with_outcome(reply: Reply) -> Reply:
    """A reply to `what if`, told as far as it goes. Its answer, proof and caveats are those of the action alone."""
    game = reply.supposed
    if game is None:
        return reply
    if reply.answer == "none":
        reply = replace(reply, message="The action itself triggers nothing.")
    if not reply.account.waiting:
        return replace(reply, outcome=game)
    lost = {row[0][1:] for row in game.situation.rows("lost")}
    player = next(player for player in game.players if player not in lost)
    permanents = sum(row[1] == "battlefield" for row in game.situation.rows("zone"))
    most = max(FEWEST_RESOLUTIONS, MOST_WORK // max(permanents, 1))
    try:
        rest = game.run(Command("resolve all", player, number=most))
    except GameError as error:
        return replace(reply, account=Account((*reply.account.sentences, f"The rest can't be worked out. {error}")))
    doubts = (f"This outcome may be wrong. {text}" for text in rest.caveats if text not in reply.caveats)
    stop = f"This looks only {most} resolutions ahead. For the rest, take the action and then 'resolve all'."
    left = (*rest.account.waiting, stop) if rest.account.waiting else ()
    account = Account((*reply.account.told, *rest.account.told, *left, *doubts))
    assumed = tuple(dict.fromkeys((*reply.assumed, *rest.assumed)))
    return replace(reply, account=account, assumed=assumed, outcome=rest.game)
