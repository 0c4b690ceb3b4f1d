"""Reads a line of the command language into a `Command`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from ..game.commands import Command, GameError, Named, Placed, QueuedAnswer
from ..notation.steps import STEPS
from . import english, lists
from .names import Names, Use
from .text import MAX_OBJECTS, NUMBER, clean, did_you_mean, key, mana, number, quoted
from .vocabulary import (
    ACTIONS,
    ALIASES,
    EFFECTS,
    PLAYERS_ZONES,
    QUERIES,
    RESERVED,
    SHELL_USAGE,
    STEP_ALIASES,
    USAGE,
    ZONE_ALIASES,
)

_PLAIN_ANSWER = re.compile(
    r"yes|no|none|white|blue|black|red|green|colorless|top|bottom|-?[0-9]+|mode [0-9]+|(\{[^{}]+\})+|[wubrgc]"
    r"|artifact|battle|creature|enchantment|instant|land|planeswalker|sorcery|[+-][0-9]+/[+-][0-9]+"
)
_KEYWORD = r"(?:first|double) strike|(?:protection|hexproof) from .+|split second|cumulative upkeep|ward \S+|\S+"
_STATUS = r"face[ -](?:down|up)|summoning sick|\S+"


def parse(line: str, names: Names) -> Command:
    """Read one line, in the command language or in plain English. Raises GameError."""
    line = clean(line)
    try:
        return _sentence(line, names, names.players[0])
    except GameError as error:
        if error.kind != "limit" and english.is_out_of_scope(line) and "Did you mean" not in str(error):
            raise GameError("unsupported", english.SCOPE) from None
        raise


def _sentence(line: str, names: Names, player: str) -> Command:
    bare = line.rstrip("?!. ")
    failure = None
    try:
        if command := _command(bare, names, player):
            return command
    except GameError as error:
        failure = error
    for reworded in english.rewordings(bare, names):
        try:
            if command := _command(reworded, names, player):
                return command
        except GameError as error:
            # `cost of X` fails as a command first, but the English reading has the better complaint.
            failure = error if failure is None or failure.kind == "unknown-name" else failure
            break
    raise failure or _not_a_command(line, names)


def _command(line: str, names: Names, player: str) -> Command | None:
    if command := _set_up(line, names):
        return command
    words = line.split(" ")
    for length in (3, 2, 1):
        if len(words) > length and (actor := names.player(" ".join(words[:length]).removesuffix("'s"))):
            player, words = actor, words[length:]
            if words[0].lower() == "has" and (command := _has_cards(" ".join(words[1:]), names, player)):
                return command
            break
    for length in (3, 2, 1):
        opening = " ".join(words[:length]).lower()
        if (verb := ALIASES.get(opening, opening)) in _READERS:
            rest = " ".join(words[length:])
            if not rest and verb not in _BARE:
                raise _usage(verb)
            command = _READERS[verb](Command(verb, player), rest, names)
            for named in command.subjects if verb not in ("new", "counters") else ():
                if named.is_player:
                    raise GameError("syntax", f"'{verb}' takes a card or token, and {named.name} is a player.")
            return command
    return None


def _not_a_command(line: str, names: Names) -> GameError:
    words = line.lower().split()
    words = words[1:] if len(words) > 1 and names.player(words[0]) else words
    if words[:1] in (["quit"], ["exit"]):
        return GameError("syntax", "'quit' leaves the prompt or ends a script, and takes nothing after it.")
    if card := names.pool.name_of(line):
        return GameError("syntax", f"{card} is a card. Try 'me: {card}', 'cast {card}' or 'card {card}'.")
    verbs = [verb for verb in (*USAGE, *SHELL_USAGE) if verb not in ("place", "is a")]
    two = did_you_mean(" ".join(words[:2]), [verb for verb in verbs if " " in verb])
    if english.is_question(line) and (not two or len(words) > 1 and words[0] == "what"):
        return GameError("unsupported", english.SCOPE)
    first = "".join(words[:1])
    hint = did_you_mean(first, verbs) or two
    return GameError("syntax", f"{quoted(first or line)} is not a command.{hint} Type 'help' for the list.")


def _usage(verb: str) -> GameError:
    return GameError("syntax", f"Write it as: {USAGE[verb][0]}")


def _match(command: Command, pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text, re.I):
        return found
    raise _usage(command.verb)


def _one(command: Command, text: str, names: Names, use: Use = "object") -> tuple[Named, ...]:
    found = lists.objects(text, names, use)
    if len(found) > 1:
        raise GameError("syntax", f"'{command.verb}' takes one name, not {len(found)}.")
    return found


def zone_of(text: str) -> str | None:
    words = text.strip().lower()
    return words if words in PLAYERS_ZONES else ZONE_ALIASES.get(words)


def place_of(heading: str, names: Names) -> tuple[str, str] | None:
    """The player and zone in `opp`, `my hand` or `graveyard`."""
    words = heading.split()
    for cut in range(min(len(words), 3), -1, -1):
        who, where = " ".join(words[:cut]).removesuffix("'s"), " ".join(words[cut:])
        player = names.player(who) if who else names.players[0]
        zone = zone_of(where) if where else "battlefield"
        if words and player and zone:
            return player, zone
    return None


def _set_up(line: str, names: Names) -> Command | None:
    heading, colon, cards = line.partition(":")
    words = heading.lower().split()
    if not colon or not words:
        return None
    if place := place_of(heading, names):
        return Command("place", place[0], word=place[1], placed=lists.placed(cards, names))
    if len(words) > 2 or any(ALIASES.get(word, word) in _OPENINGS for word in words) or names.pool.name_of(line):
        return None
    names.known_player(words[0].removesuffix("'s"))
    raise GameError("syntax", f"{quoted(words[-1])} is not a zone. The zones are {', '.join(PLAYERS_ZONES)}.")


def _has_cards(text: str, names: Names, player: str) -> Command | None:
    try:
        return Command("place", player, word="battlefield", placed=lists.placed(text, names))
    except GameError:
        return None


def _arrow(command: Command, text: str, names: Names, words: str = "targeting|at|on") -> tuple[str, str | None]:
    """What stands before the arrow, and after it. Outside a name, some words do for an arrow."""
    parts = lists.split(text, "->")
    if len(parts) > 3:
        raise GameError("syntax", f"'{command.verb}' takes one arrow. Separate targets with ';'.")
    if len(parts) == 3:
        return parts[0].strip(), parts[2].strip()
    parts = lists.split(text, rf" (?:{words}) (?!{NUMBER}\b(?! \w))")
    if 1 < len(parts) < 12 and not any(lists.exactly(part, names, "card") for part in text.split(";")[-1:]):
        cuts = [("".join(parts[:cut]), "".join(parts[cut + 1 :])) for cut in range(len(parts) - 2, 0, -2)]
        for before, after in cuts:
            if lists.exactly(before, names, "card"):
                return before, after
        if not any(names.starts_a_name(part) for part in text.split(";")) and ";" not in cuts[0][0]:
            return cuts[0]
    return text, None


def _with_options(command: Command, text: str, names: Names) -> Command:
    text, aimed = _arrow(command, text, names)
    use: Use = "object" if command.verb in ("activate", "can activate", "turn up", "mana value") else "card"
    (item, named), *others = lists.items(text, names, use)
    if others:
        raise GameError("syntax", f"'{command.verb}' takes one name, not {len(others) + 1}.")
    x, options = item.level, []
    modes: list[int] = []
    after_mode = False
    for option in filter(None, (part.strip().lower() for part in re.split("[,;]", item.inside))):
        if found := re.fullmatch(r"modes?(?: ?= ?| )(.*)", option):
            modes += map(number, re.split(r" ?(?:\+|&|and) ?| ", found[1]))
        elif after_mode and option.isdecimal():
            modes.append(number(option))
        elif found := re.fullmatch(r"x ?= ?(.*)", option):
            x = number(found[1])
        else:
            if re.fullmatch(r"[+-]? ?[0-9]+", option):
                option = option.replace(" ", "")
                number(option.lstrip("+-"))
            options.append(option)
        after_mode = option.startswith("mode") or (after_mode and option.isdecimal())
    targets = () if aimed is None else lists.objects(aimed, names, shares=True)
    return replace(command, subjects=(named,), targets=targets, x=x, modes=tuple(modes), options=tuple(options))


def _nothing(command: Command, text: str, names: Names) -> Command:
    if not text:
        return command
    if command.verb in ("life", "pool", "max mana") and (player := names.player(text)):
        return replace(command, player=player)
    if command.verb in ("life", "pool"):
        raise GameError("syntax", f"'{command.verb}' only asks. To change it: {USAGE['set ' + command.verb][0]}")
    raise _usage(command.verb)


def _object(command: Command, text: str, names: Names) -> Command:
    return replace(command, subjects=_one(command, text, names))


def _objects(command: Command, text: str, names: Names) -> Command:
    return replace(command, subjects=lists.objects(text, names))


def _enter(command: Command, text: str, names: Names) -> Command:
    placed = lists.placed(text, names)
    for card in placed:
        if card != Placed(card.named, frozenset({"token"} if card.named.card is None else ())):
            raise GameError(
                "syntax", f"The rules decide how {card.named.name} enters. To state it, use 'me: CARD (...)'."
            )
    return replace(command, placed=placed, subjects=tuple(card.named for card in placed))


def _tap(command: Command, text: str, names: Names) -> Command:
    found = re.fullmatch(r"(.+) for (.+)", text, re.I)
    if not found or lists.exactly(text, names, "object"):
        return _objects(command, text, names)
    return replace(_objects(command, found[1], names), mana=None if found[2].lower() == "mana" else mana(found[2]))


def _combat(command: Command, text: str, names: Names) -> Command:
    text, aimed = _arrow(command, text, names, "at")
    if aimed is None and command.verb == "block":
        raise _usage("block")
    return replace(_objects(command, text, names), targets=() if aimed is None else lists.objects(aimed, names))


def _step(command: Command, text: str, names: Names) -> Command:
    words = text.lower().removeprefix("to ").removeprefix("the ").split()
    whose = None
    for length in (3, 2, 1):
        if len(words) >= length and (whose := names.player(" ".join(words[:length]).removesuffix("'s"))):
            words = words[length:]
            break
    step = re.sub(r"^next | (step|phase)$", "", " ".join(words))
    if not step and command.verb == "set turn":
        step = "main"
    step = STEP_ALIASES.get(step, step)
    if step not in STEPS:
        if len(words) > 1 and not whose and " ".join(words[1:]) in STEPS:
            names.known_player(words[0])
        hint = did_you_mean(step, STEPS) or f" The steps are {', '.join(STEPS)}."
        raise GameError("syntax", f"{quoted(step or text)} is not a step.{hint}")
    if command.verb == "set turn":
        whose = whose or command.player
    return replace(command, word=step, whose=whose)


def _amount(command: Command, text: str, names: Names) -> Command:
    found = _match(command, r"(?:to )?(\S+)(?: cards?| life)?", text or "1")
    return replace(command, number=number(found[1], signed=command.verb == "set life"))


def _mana(command: Command, text: str, names: Names) -> Command:
    if command.verb == "set pool" and text.lower() in ("none", "empty", "0", "{0}"):
        return replace(command, mana="")
    return replace(command, mana=mana(text))


def _damage(command: Command, text: str, names: Names) -> Command:
    found = _match(command, r"(\S+?)(?: ?-> ?| to )(.+)", text)
    return replace(command, number=number(found[1]), targets=lists.objects(found[2], names))


def _move_counters(command: Command, text: str, names: Names) -> Command:
    pattern = rf"(-?{NUMBER}|an?) ({lists.COUNTER})(?: counters?)?(?: ?-> ?| on | from )(.+)"
    taken = re.sub(r" from (?:the )?(?:board|game|battlefield)$", "", text, flags=re.I)
    if command.verb == "remove" and "->" not in text and not re.fullmatch(pattern, taken, re.I):
        return _objects(replace(command, verb="take"), taken, names)
    found = _match(command, pattern, text)
    return replace(command, number=number(found[1]), word=found[2].lower(), targets=lists.objects(found[3], names))


def _counters(command: Command, text: str, names: Names) -> Command:
    found = _match(command, rf"({lists.COUNTER}) on (.+)", text)
    return replace(command, word=found[1].lower(), subjects=_one(command, found[2], names))


def _count(command: Command, text: str, names: Names) -> Command:
    words = text.split()
    for length in (3, 2, 1):
        heading = " ".join(words[:length])
        if zone := zone_of(heading):
            place: tuple[str, str] | None = command.player, zone
        else:
            place = None if names.player(heading.removesuffix("'s")) else place_of(heading, names)
        if place:
            rest = " ".join(words[length:])
            subjects = _one(command, rest, names, "any") if rest else ()
            return replace(command, player=place[0], word=place[1], subjects=subjects)
    raise GameError("syntax", f"Write it as: {USAGE['count'][0]}. The zones are {', '.join(PLAYERS_ZONES)}.")


def _is(command: Command, text: str, names: Names) -> Command:
    if found := re.fullmatch(r"(.+) an? ([^ ]+(?: [^ ]+){0,2})", text, re.I):
        whole = re.fullmatch(rf"(.+?) ({_STATUS})", text, re.I)
        if not (whole and lists.exactly(whole[1], names, "object")):
            subjects, word = _one(command, found[1], names), found[2].lower()
            if word in ("token", "commander", "permanent", "spell"):
                return replace(command, word=word, subjects=subjects)
            return replace(command, verb="is a", word=names.type(word), subjects=subjects)
    found = _match(command, rf"(.+?) ({_STATUS})", text)
    word = found[2].lower().replace("face-", "face ")
    verb = "is a" if word in ("legendary", "basic", "snow") else "is"
    return replace(command, verb=verb, word=lists.MARKS.get(word, word), subjects=_one(command, found[1], names))


def _has(command: Command, text: str, names: Names) -> Command:
    found = _match(command, rf"(.+?) ({_KEYWORD})", text)
    name, keyword = found[1], found[2]
    shorter, _, first = name.rpartition(" ")
    if not lists.exactly(name, names, "object") and shorter and not names.starts_a_name(name):
        known = lists.exactly(shorter, names, "object")
        if known and known[1].card:
            name, keyword = shorter, f"{first} {keyword}"
    return replace(command, word=keyword.lower(), subjects=_one(command, name, names))


def _choose(command: Command, text: str, names: Names) -> Command:
    if text.lower() == "clear":
        return command
    answers = [answer for part in lists.split(text, ";")[::2] if part.strip() for answer in _answers(part, names)]
    if len(answers) > MAX_OBJECTS:
        raise GameError("limit", f"At most {MAX_OBJECTS:,} answers may be queued at once.")
    if not answers:
        raise _usage("choose")
    return replace(command, answers=tuple(answers))


def _answers(text: str, names: Names) -> list[QueuedAnswer]:
    text = text.strip()
    words = re.sub(r"^mode ?= ?", "mode ", text.lower())
    if _PLAIN_ANSWER.fullmatch(words):
        for digits in re.findall("[0-9]+", words):
            number(digits)
        return [QueuedAnswer(words)]
    if not lists.exactly(text, names, "any"):
        parts = lists.split(text, ",")
        for start in range(0, len(parts), 2) if 1 < len(parts) < 200 else ():
            part = parts[start].strip().lower()
            if _PLAIN_ANSWER.fullmatch(part) or (start and part.startswith("first ")):
                before, after = "".join(parts[: max(start - 1, 0)]), "".join(parts[start + 2 :])
                groups = (before, "".join(parts[start:])) if part.startswith("first ") else (before, part, after)
                return [answer for group in groups if group.strip() for answer in _answers(group, names)]
        if words.startswith("first ") and words != "first strike":
            if words[6:] in names.keywords and not lists.exactly(text[6:], names, "any"):
                return [QueuedAnswer(words[6:], first=True)]
            return [QueuedAnswer(n.name.lower(), n, first=True) for n in lists.objects(text[6:], names, "any")]
    try:
        return [QueuedAnswer(named.name.lower(), named) for named in lists.objects(text, names, "any")]
    except GameError as error:
        # An answer need not be a name at all, but one that is nearly a name is a slip.
        if error.kind in ("ambiguous", "limit") or names.nearly(text):
            raise
        return [QueuedAnswer(words)]


def _what_if(command: Command, text: str, names: Names) -> Command:
    if re.search(r"\bwhat (if|\w+ (\w+ )?(if|when))\b", text, re.I):
        raise _usage("what if")
    action = _supposed(text, names, command.player)
    if action.verb in QUERIES or action.verb in ("new", "place", "take", "choose") or action.verb.startswith("set "):
        raise GameError("syntax", "'what if' takes an action, as in 'what if cast Opt'.")
    return replace(command, action=action)


def _supposed(text: str, names: Names, player: str) -> Command:
    try:
        return _sentence(text, names, player)
    except GameError as error:
        if "is not a command" not in str(error) or not (line := english.as_cast(text, names)):
            raise
    return _sentence(line, names, player)


def _outcomes(command: Command, text: str, names: Names) -> Command:
    asked = (
        None if re.search(r"\boutcomes\b", text, re.I) else _sentence(text.removeprefix("of "), names, command.player)
    )
    if asked is None or asked.verb not in QUERIES:
        raise GameError("syntax", "'outcomes' takes a question, as in 'outcomes opp life'.")
    return replace(command, action=asked)


def _round(command: Command, text: str, names: Names) -> Command:
    if command.verb == "repeat":
        found = _match(command, r"(\S+?)(?: times)?:? (.+)", text)
        command, text = replace(command, number=number(found[1])), found[2]
    if re.search(r"(?:^|\| ?)(?:\S+ )?(?:loop|repeat) ", text, re.I):
        raise GameError("syntax", "A round can't hold another 'loop' or 'repeat'.")
    lines = [part.strip() for part in lists.split(text, r"\|")[::2] if part.strip()]
    steps = tuple(_sentence(line, names, command.player) for line in lines)
    for line, step in zip(lines, steps, strict=True):
        if step.verb not in (*ACTIONS, *EFFECTS):
            raise GameError("syntax", f"A round is made of actions, and {quoted(line)} is not one.")
    if not steps:
        raise _usage(command.verb)
    return replace(command, round=steps)


def _new(command: Command, text: str, names: Names) -> Command:
    players = [name.strip() for name in re.split("[;,]", text) if name.strip()] or ["me", "opp"]
    if len(players) < 2:
        raise GameError("syntax", "A game needs two players or more, as in 'new me; ann; bob'.")
    if len({key(name) for name in players}) < len(players):
        raise GameError("syntax", "Two players have the same name.")
    for name in players:
        if not re.fullmatch(r"[^\W\d_][\w-]{0,29}( [\w-]{1,30}){0,2}", name):
            raise GameError("syntax", f"{quoted(name)} can't be a player's name. Use up to three short words.")
        first = name.lower().split()[0]
        if first in RESERVED or zone_of(first) or first in STEPS:
            raise GameError("syntax", f"{quoted(name)} can't be a player's name, because commands use that word.")
    players = [name.lower() if name.lower() in ("me", "opp") else name for name in players]
    return replace(command, subjects=tuple(Named(name, is_player=True) for name in players))


_Reader = Callable[[Command, str, Names], Command]
_SHAPES: dict[_Reader, tuple[str, ...]] = {
    _nothing: ("resolve", "resolve all", "max mana", "triggers", "stack", "pool", "life", "what happened", "log"),
    _object: ("could produce", "yields", "pt"),
    _objects: ("take", "destroy", "exile", "bounce", "sacrifice", "untap", "discard"),
    _with_options: (
        *("cast", "activate", "play", "turn up", "can cast", "can play", "can activate"),
        *("cost", "max x", "mana value"),
    ),
    _enter: ("enter",),
    _tap: ("tap",),
    _combat: ("attack", "block"),
    _step: ("go", "set turn"),
    _amount: ("set life", "draw", "gain"),
    _mana: ("set pool", "can pay"),
    _damage: ("damage",),
    _move_counters: ("put", "remove"),
    _counters: ("counters",),
    _count: ("count",),
    _is: ("is",),
    _has: ("has",),
    _choose: ("choose",),
    _what_if: ("what if",),
    _outcomes: ("outcomes",),
    _round: ("loop",),
    _new: ("new",),
}
_READERS = {verb: reader for reader, verbs in _SHAPES.items() for verb in verbs}
_BARE = (*_SHAPES[_nothing], "new", "draw")
_OPENINGS = {verb.split()[0] for verb in _READERS} - {"max"}
