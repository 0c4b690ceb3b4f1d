"""The `help` command."""

from __future__ import annotations

from ..language.text import did_you_mean, key, plain, quoted
from ..language.vocabulary import ALIASES, PLAYERS_ZONES, PROOFS, SESSION, TOPICS
from ..notation.steps import STEPS
from .answer import Answer, JudgeError, listing

_START = """\
Ask in plain English ('help stories' says what can be read):
  Does Lightning Bolt kill Darksteel Myr?
Or describe a board, then act or ask:
  me: Forest; Reflecting Pool
  opp: Exotic Orchard; Island
  What could Exotic Orchard produce?
  why
A command is yours unless a player comes first: opp cast Opt.
'examples' lists ready-made boards. 'help TOPIC' or 'help COMMAND' says more:"""

_STORIES = """\
A story is one line: a board, what happens, and a question.
  They have Blood Moon. Is my Dryad Arbor still a creature?
  I cast Wrath of God and they respond by blinking their Serra Angel with Cloudshift. Where does it end up?
  I swing with a 4/4 with trample and they chump with a 1/1. How much damage do they take?
  How does Humility work with Opalescence?
Say whose each card is. Short names, [[brackets]] and 'I Bolt it' all work.
The reply shows the commands that it was read as, and each guess. Then ask 'why', or a follow-up question."""

_DECKS = """\
It reads what Arena, MTGO, Moxfield, Archidekt, ManaBox, Deckbox, TappedOut, Deckstats, MTGGoldfish, Scryfall,
Cockatrice, Forge and XMage export: text, CSV, .dek, .cod and .dck.
  deck opp atraxa.txt                  the deck goes to opp's library, and its commander to the command zone
  deck opp sideboard atraxa.txt        just its sideboard
  deck atraxa.txt (commander=Atraxa)   names the commander; put ';' between partners, or write (no commander)
  deck hand:                           then paste a list, and type 'end'
The reply names what was left out, and each guess. 'show opp library' lists the library.
Outside the prompt, 'judgecall coverage FILE' shows which of a deck's cards are not understood."""

_SHARING = """\
It gives the question, the answer, any caveat, the reasons and the board, within 2,000 characters.
  share            plain text, for a text message or WhatsApp
  share markdown   for Discord, Reddit or a forum
  share script     the script alone, however long
The script shows every card that you set up, those in hands and libraries too."""

_NOTES = {
    "set-up": [
        f"Zones: {', '.join(PLAYERS_ZONES)}.",
        "In parentheses: tapped, sick, face down, token, commander, charge=1, +1/+1=2,",
        "on=Forest, chosen=green, exiled=Forest, owner=opp, copy=Hill Giant, damage=2,",
        "attacking, attacking=ann, casts=2.",
        "Describe what has no card: 2 1/1 green Saproling creature token with haste;",
        "3/3 creature; land card; 6 unknown card.",
    ],
    "actions": [f"Steps: {', '.join(STEPS)}.", "Narrow a name with my Forest, opp's Forest or Forest #2."],
    "knowledge": [
        'Try a custom card\'s text: read "T: Add G". Write \\n between its lines.',
        "Join sentences with 'and': ask $c is a creature and not $c is tapped.",
    ],
    "proofs": ["Try 'why not Forest could produce {U}', or a rule's id: 'why not lethal-damage'."],
    "effects": [
        "Each supposes that an effect of the acting player did this.",
        "Try: suppose Grizzly Bears gets +3/+3 until end of turn",
    ],
}


def _table(entries: list[tuple[str, str]]) -> list[str]:
    width = min(30, max(len(usage) for usage, _ in entries))
    return [
        f"{usage:{width}}  {meaning}" if len(usage) <= width else f"{usage}\n{'':{width}}  {meaning}"
        for usage, meaning in entries
    ]


def explain(text: str) -> Answer:
    wanted = plain(text).lower()
    if not wanted:
        from textwrap import fill

        lines = [_START]
        for topic, usages in TOPICS.items():
            words = ", ".join(
                "me:~CARDS" if verb == "place" else verb.replace(" ", "~") for verb in usages if verb != "is in"
            )
            lines.append(fill(words, 78, initial_indent=f"  {topic:11}", subsequent_indent=" " * 13).replace("~", " "))
        return listing(lines)
    if key(wanted) in ("stories", "story"):
        return listing([_STORIES])
    if key(wanted) in ("deck", "decks", "decklist", "decklists"):
        return listing([*_table([SESSION["deck"]]), _DECKS])
    if key(wanted) in ("share", "sharing"):
        return listing([*_table([PROOFS["share"]]), _SHARING])
    for topic, usages in TOPICS.items():
        if key(wanted).replace(" ", "") == topic.replace("-", ""):
            return listing(_table(list(usages.values())) + _NOTES.get(topic, []))
    verbs = {verb: usage for usages in TOPICS.values() for verb, usage in usages.items()}
    wanted = ALIASES.get(wanted, wanted)
    if found := [usage for verb, usage in verbs.items() if f"{verb} ".startswith(f"{wanted} ")]:
        return listing(_table(found))
    hint = did_you_mean(wanted, [*TOPICS, *verbs]) or f" The topics are {', '.join(TOPICS)}."
    raise JudgeError("unknown-name", f"There is no help on {quoted(wanted)}.{hint}")
