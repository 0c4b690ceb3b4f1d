"""Two ways to an answer must give the same one."""

import random
import re

import pytest
import scenario_runner as runner
from judgecall import Judge, JudgeError
from judgecall.game.effects import control
from judgecall.game.state.layers import Layering
from judgecall.inference import View
from judgecall.inference.matching import runner as running
from judgecall.inference.matching.revising import Revision
from judgecall.inference.matching.runner import Runner
from sampling import IS_FULL

# In the reverse of the old names' alphabetical order.
NAMES = {"me": "zoe", "opp": "yan", "ann": "xia", "bob": "wes", "cat": "vic"}
PLAYER = re.compile(rf"\b({'|'.join(NAMES)})\b")
EVERY = len(runner.cases())


def replies(judge, lines):
    for line in lines:
        try:
            yield judge(line).as_dict()
        except JudgeError as error:
            yield error.as_dict()


def commands(case):
    return ["new", *(entry.command for entry in case.entries)]


@pytest.mark.parametrize("case", runner.sample(EVERY if IS_FULL else 6, "cached"), ids=runner.title)
def test_cached_answers_agree_with_uncached_ones(case, monkeypatch):
    judge = runner.judge()
    list(replies(judge, commands(case)))
    cached = list(replies(judge, commands(case)))
    judge._session.knowledge.reasoner.runner.forget()
    monkeypatch.setattr(Layering, "holds_for", lambda *_: False)
    monkeypatch.setattr(View, "inherit", lambda *_: None)
    monkeypatch.setattr(Runner, "result", forgetting(Runner.result))
    assert list(replies(judge, commands(case))) == cached


def forgetting(result):
    def afresh(self, types, view):
        if types in self._strata:
            self._strata[types].results.clear()
        return result(self, types, view)

    return afresh


CROWDED = [
    "new",
    "me: 5 Scute Swarm (token); 36 Forest; Elvish Archdruid; 4 Llanowar Elves",
    "opp: Soul Warden; Blood Artist",
    *("enter Forest", "resolve all", "destroy Elvish Archdruid; Scute Swarm", "resolve all"),
    *("pt Llanowar Elves", "opp life", "why all"),
]


def test_following_changes_on_a_crowded_board_agrees_with_starting_afresh(monkeypatch):
    judge = runner.judge()
    with monkeypatch.context() as patched:
        patched.setattr(running, "_KEPT_ROWS", 20_000)
        followed = list(replies(judge, CROWDED))
    judge._session.knowledge.reasoner.runner.forget()
    monkeypatch.setattr(Revision, "revise", lambda *_: False)
    assert list(replies(judge, CROWDED)) == followed
    assert all("error" not in reply for reply in followed)


@pytest.mark.parametrize("board", ["me: Forest", "opp: Narset, Parter of Veils", "me library: Opt", "set library 2"])
def test_draws_taken_together_come_to_the_same(board, monkeypatch):
    lines = ["new", board, "draw 5", "count hand", "tally cards drawn", "winner"]
    apart = list(replies(runner.judge(), lines))
    monkeypatch.setattr(control, "MANY_ROUNDS", 2)
    together = list(replies(runner.judge(), lines))
    for one, other in zip(apart, together, strict=True):
        assert {**one, "cites": sorted(one["cites"])} == {**other, "cites": sorted(other["cites"])}


def renamed(text):
    return PLAYER.sub(lambda found: NAMES[found[1]], re.sub(r"\bmy\b", "me's", text))


def is_in_commands(case):
    """A story or a question in English says "I", which is no name."""
    return all(not entry.command.endswith(("?", ".")) for entry in case.entries)


@pytest.mark.parametrize(
    "case", [*filter(is_in_commands, runner.sample(EVERY if IS_FULL else 10, "renamed"))], ids=runner.title
)
def test_renaming_the_players_changes_nothing(case):
    def gist(reply, rename=str):
        answer = sorted(rename(reply.get("answer", "")).split("; "))
        return answer, reply.get("error"), reply.get("cites"), len(reply.get("caveats", ()))

    # What only shows something is worded for "you".
    lines = [line for line in commands(case) if not re.match(r"(\w+ )?(why|show|board|log|what happened|ask)\b", line)]
    lines = [f"{line} me; opp" if line in ("new", "new commander") else line for line in lines]
    usual = [gist(reply, renamed) for reply in replies(runner.judge(), lines)]
    assert [gist(reply) for reply in replies(runner.judge(), map(renamed, lines))] == usual


def mana_sources(judge):
    """The front faces of the bundled permanents that have a mana ability or are lands."""
    bundle = judge._session.knowledge.cards.bundled
    names = sorted(bundle.whole_names())
    for record in map(bundle.record, names if IS_FULL else random.Random(1).sample(names, 1000)):
        front = record["faces"][0]
        if (record["parts"][0] or "Land" in front["types"]) and not {"Instant", "Sorcery"} & set(front["types"]):
            yield front


def only_taps(face):
    """Whether all of its mana comes from tapping it, with no restriction, target, library or X."""
    adding = [ability for ability in face.get("abilities", ()) if "'add'" in str(ability)]
    return all(
        ability.keys() == {"cost", "do"}
        and "tap_symbol" in ability["cost"]
        and not re.search(r"'(X|target|draw|mill|reveal)'|\{X\}|'as':", str(ability))
        for ability in adding
    )


def test_a_source_yields_only_what_it_could_produce_and_a_plain_one_all_of_that():
    judge, disagreeing, plain = Judge(), [], 0
    for face in mana_sources(judge):
        name = f'"{face["name"]}"'
        judge.run(f"new\nme: {name}; Forest; Island; Llanowar Elves; Ornithopter\nopp: Mountain\nme graveyard: Shock")
        could, does = judge(f"could produce {name}"), judge(f"yields {name}")
        if not could.caveats and not does.caveats:
            possible, given = (set(re.findall(r"\{([WUBRGC])\}", each.answer)) for each in (could, does))
            plain += only_taps(face)
            if given - possible or (only_taps(face) and given != possible):
                disagreeing.append(f"{name} could produce {could.answer}, and yields {does.answer}")
    assert plain > 20
    assert disagreeing == []
