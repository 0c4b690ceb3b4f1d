"""What the tool server tells a model of its tools. Some clients keep only 2,000 characters of a description."""

from __future__ import annotations

from typing import NamedTuple

INSTRUCTIONS = """\
judgecall is an exact rules engine for Magic: The Gathering. It plays real cards by the Comprehensive Rules and gives \
the clauses behind each answer. For a rules question, turn it into a short script for `ask` and report what comes \
back, rather than answering from memory. Pass on every caveat, and any assumption that matters. If it declines a \
question, say that your answer is your own and was not checked."""

EXAMPLES = (
    (
        "opp: Tarmogoyf\nopp graveyard: Forest; Duress\ncast Lightning Bolt (paid) -> Tarmogoyf\nresolve all\n"
        "where Tarmogoyf",
        "battlefield",
    ),
    (
        "me: Colossal Dreadmaw\nopp: Grizzly Bears\nattack Colossal Dreadmaw\n"
        "opp block Grizzly Bears -> Colossal Dreadmaw\ngo end of combat\nopp life",
        "16",
    ),
    (
        "me: Gravedigger\nme graveyard: Hill Giant; Memnite\nopp cast Murder (paid) -> Gravedigger\n"
        "cast Cloudshift (paid) -> Gravedigger\nchoose Memnite; yes\nresolve all\nwhere Memnite",
        "hand",
    ),
    ("They have Blood Moon. Is my Dryad Arbor still a creature?", "yes"),
)
"""Scripts, each with the answer to its last line."""

ASK = """\
Answer a Magic: The Gathering rules question exactly, by playing it out with real cards. Runs a script on a fresh game \
and returns each line's answer with its events, reasons (with rule numbers), assumptions and caveats.

One command a line: set up the board, act, then ask. The players are `me` and `opp`, at 20 life, in my main phase. A \
line is mine unless it starts with `opp`. Use exact English card names, with `;` between them.
- Set-up (`me: A; B`) triggers nothing. For enters abilities, `cast` the card or `enter` it.
- `cast` needs no card in hand. Add `(paid)` to `cast`, `activate` and `can cast` unless the question is about mana.
- Nothing resolves until `resolve` (the top) or `resolve all`. To respond, act before that.
- For sorcery timing or an attack by opp, first `set turn opp main`. `go me upkeep` plays on to my next turn.
- Put `choose` before the line that needs the choice. Otherwise a default is taken and listed as assumed.
- The script stops at a line that fails or is illegal. Mend it and resend it all: nothing is kept between calls.
- An answer with no caveat is meant to be exact. With one it may be wrong: tell the user.
A simple question in plain English also works, on one line. Check how it was read.

""" + "\n\n".join(f"Example (answers {answer}):\n{script}" for script, answer in EXAMPLES)

COMMANDS = {
    "Set-up": (
        "me: 2 Forest; Llanowar Elves (tapped, sick); Rancor (on=Llanowar Elves)",
        "opp: Hill Giant (+1/+1=2, damage=1); Jace Beleren (loyalty=5); Chalice of the Void (charge=1)",
        "me: 2 1/1 white Soldier creature token; 3/3 creature with flying; Runed Halo (chosen=Shock)",
        "me hand: Opt",
        "opp graveyard: Shock",
        "me library: Island; Opt",
        "set library 0",
        "opp set life 3",
        "set turn opp main",
        "new commander me; ann; bob",
        "me command: Isamaru, Hound of Konda (casts=1)",
        "me: Isamaru, Hound of Konda (commander)",
    ),
    "Actions": (
        "cast Blaze (x=3, paid) -> opp",
        "cast Prey Upon (paid) -> Grizzly Bears; Hill Giant",
        "cast Burst Lightning (kicked, paid) -> opp's Hill Giant",
        "cast Abrade (mode=1, paid) -> Hill Giant",
        "cast Kolaghan's Command (mode=2, mode=4, paid) -> opp; Hill Giant",
        "cast Arc Lightning (paid) -> Hill Giant (1); opp (2)",
        "activate Prodigal Sorcerer -> opp",
        "activate Jace Beleren (+2)",
        "activate Bonesplitter (equip, paid) -> Grizzly Bears",
        "play Forest",
        "tap Forest",
        "attack Grizzly Bears; Prodigal Sorcerer -> opp",
        "go end",
        "go me upkeep",
        "go opp upkeep",
        "choose yes; Grizzly Bears; green; 3",
        "choose first Hardened Scales",
        "choose 2 to Hill Giant",
    ),
    "An effect with no card": (
        "enter Memnite",
        "destroy Hill Giant",
        "sacrifice Grizzly Bears",
        "exile Hill Giant",
        "damage 3 -> opp",
        "put 2 +1/+1 -> Grizzly Bears",
        "draw 2",
        "gain 3",
        "suppose Grizzly Bears gets +3/+3 until end of turn",
    ),
    "Questions": (
        "where Hill Giant",
        "pt Hill Giant",
        "pt Soldier token",
        "types Forest",
        "controller Hill Giant",
        "has Hill Giant flying",
        "is Forest tapped",
        "counters loyalty on Jace Beleren",
        "show Hill Giant",
        "opp life",
        "count hand",
        "count creatures you control",
        "winner",
        "stack",
        "triggered Soul Warden",
        "cost Opt",
        "cost Force of Will (alternative)",
        "mana value Hill Giant",
        "can cast Shock (paid) -> Hill Giant",
        "can activate Prodigal Sorcerer",
        "can attack Grizzly Bears",
        "opp can block Hill Giant -> Grizzly Bears",
        "could produce Forest",
        "yields Forest",
        "max mana",
        "outcomes opp life",
        "loop activate Prodigal Sorcerer -> opp | resolve",
        "interactions Blood Moon; Dryad Arbor",
        "board",
    ),
}
"""A line of each kind."""

SCRIPT = "\n".join(
    [
        "Commands, one a line. These show each form.",
        *(f"{kind}: {', '.join(f'`{line}`' for line in lines)}" for kind, lines in COMMANDS.items()),
        "An optional or alternative cost is used only if named: by its keyword (`flashback`, `evoke`), or as "
        "`(alternative)` for one with none, such as Force of Will's. `max mana` uses mana abilities only; for a combo "
        "use `loop`.",
        "A spell's or activated ability's targets follow `->`; a trigger's target is given with `choose`, by its "
        "controller (`opp choose ...`). `choose first X` orders replacement effects or triggers; `outcomes` tries "
        "every order. Pick one of several activated abilities by its place, as in `(2)`. Tell namesakes apart with "
        "`my X`, `opp's X` or `X #2`. A token goes by its name, as in `Soldier` or `Soldier token`. "
        "On the stack, an ability is `X trigger` or `X ability`. Steps: upkeep, draw, "
        "main, combat, attackers, blockers, damage, end of combat, main 2, end, cleanup; `go` stops when that step "
        "next begins, in anyone's turn unless a player is named, with its triggers on the stack. `choose 2 to X` "
        "assigns combat damage. `new` starts another game. `help actions` and `help questions` "
        "list more.",
    ]
)


class LookUp(NamedTuple):
    """A tool that runs the command of its own name."""

    title: str
    description: str
    example: str


LOOK_UPS = {
    "card": LookUp(
        "Look up a card",
        "A Magic card's cost, types and abilities, and whether this judge understands each ability. Use it to check "
        "a name, or the order of a card's modes and abilities before `ask`.",
        "Blood Moon",
    ),
    "rulings": LookUp(
        "Look up a card's rulings",
        "The dated rulings on a Magic card. The reply says if they are paraphrases rather than the official text.",
        "Doubling Season",
    ),
    "rule": LookUp(
        "Look up a rule",
        "A clause of the Comprehensive Rules by its number, such as one that `ask` cited, and whether this judge "
        "applies it. The reply says if it is a paraphrase. To find a number, use `search`.",
        "704.5g",
    ),
    "define": LookUp("Define a term", "What a keyword or a term of Magic's rules means, with its clause.", "trample"),
    "search": LookUp(
        "Search the rules",
        "Find the rules, glossary entries and rulings that have some words. Give two or three, not a question.",
        "deathtouch trample",
    ),
}
