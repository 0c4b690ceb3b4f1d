"""The search for blocks that obey the most requirements, against brute force on real cards modelled here."""

import random
from itertools import product

import pytest
from judgecall import Judge

# The numbers of blockers that are allowed, whether all must block it, and whether it must be blocked.
ATTACKERS = {
    "Hill Giant": (range(5), False, False),
    "Boggart Brute": ((0, 2, 3, 4), False, False),
    "Guile": ((0, 3, 4), False, False),
    "Stalking Tiger": ((0, 1), False, False),
    "Prized Unicorn": (range(5), True, False),
    "Gaea's Protector": (range(5), False, True),
}
# Whether it must block, and whether it may block alone.
BLOCKERS = {
    "Watchdog": (True, True),
    "Razorgrass Screen": (True, True),
    "Mogg Flunkies": (False, False),
    "Gray Ogre": (False, True),
}


def obeyed(attackers, blocks):
    """How many requirements the blocks obey, or None if they break a restriction."""
    if len(blocks) == 1 and not all(BLOCKERS[blocker][1] for blocker in blocks):
        return None
    total = sum(BLOCKERS[blocker][0] for blocker in blocks)
    for attacker in attackers:
        allowed, lures, must_be_blocked = ATTACKERS[attacker]
        facing = list(blocks.values()).count(attacker)
        if facing not in allowed:
            return None
        total += facing * lures + bool(facing and must_be_blocked)
    return total


@pytest.fixture(scope="module")
def judge():
    return Judge()


@pytest.mark.parametrize("seed", range(6))
def test_only_the_most_obedient_blocks_are_legal(judge, seed):
    chance = random.Random(seed)
    attackers, blockers = chance.sample(sorted(ATTACKERS), 2), chance.sample(sorted(BLOCKERS), 3)
    ways = [
        {blocker: attacker for blocker, attacker in zip(blockers, aims, strict=True) if attacker}
        for aims in product([None, *attackers], repeat=len(blockers))
    ]
    most = max(obeyed(attackers, blocks) or 0 for blocks in ways)
    for line in ("new", f"me: {'; '.join(attackers)}", f"opp: {'; '.join(blockers)}", f"attack {'; '.join(attackers)}"):
        judge(line)
    for blocks in ways[1:]:
        groups = {aim: [blocker for blocker in blocks if blocks[blocker] == aim] for aim in blocks.values()}
        lines = [f"opp block {'; '.join(group)} -> {aim}" for aim, group in groups.items()]
        answer = judge(f"repeat 1 {' | '.join(lines)}").answer
        assert answer == ("ok" if obeyed(attackers, blocks) == most else "illegal"), lines
        if answer == "ok":
            judge("undo")
