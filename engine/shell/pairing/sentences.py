"""A difference as a player would say it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ...cards.names import short_name
from ...game.showing.looks import Looks, together, who
from .comparing import Difference
from .running import Moment

MOST_SENTENCES = 4
LONGEST_QUOTE = 60
_RESOLVES = re.compile(r"(?P<source>.+?)(?:'s|') (?:[\w ]+ )?(?P<kind>trigger|ability) resolves: (?P<rest>.+)")
_OPENING = re.compile(r"^(You|Your|Opp|Play|An?(?= [a-z0-9]| [\w ]+ token)|The(?= [a-z]))\b")
_STACKED = re.compile(r"[^:]* triggers?(?:, targeting [^.]*)?\.")


def sentence(difference: Difference) -> str:
    if difference.looks:
        return _looks(difference, *difference.looks)
    if difference.kind == "legality":
        return _legality(difference)
    return _deeds(difference) if difference.kind == "deeds" else _answer(difference)


def _setting(difference: Difference) -> str:
    """What is there: the other card, and the card of the scene too if it only looks on."""
    trial = difference.trial
    stance = trial.stance.told
    opening = _with(stance)
    if difference.kind == "joint" or trial.is_passive:
        if stance == f"your {trial.face.name}":
            return f"With two copies of {trial.face.name}"
        opening += f"{', and with' if stance.startswith('after ') else ' and'} {trial.face.name}"
    return opening


def _opening(difference: Difference) -> str:
    scene = difference.trial.scene
    is_plain = scene.aim_is_other or scene.is_fight
    return f"When {scene.told}" if is_plain else f"{_setting(difference)}, when {scene.told}"


def _otherwise(difference: Difference) -> str:
    name = difference.cause.name
    return f"If {name} had no abilities" if difference.is_blank else f"Without {name}"


def _looks(difference: Difference, old: Looks, new: Looks) -> str:
    trial = difference.trial
    name = f"the {short_name(old.name)} token" if difference.is_made else difference.affected.name
    name = old.name if difference.kind == "joint" else name
    name += {"battlefield": "", "stack": " on the stack", "hand": " in hand", "exile": " in exile"}.get(
        difference.zone, f" in the {difference.zone}"
    )
    said = together(_changes(old, new)) or "has other abilities"
    if difference.at > trial.opening:
        return f"{_opening(difference)}, {name} {said}."
    if difference.kind == "joint":
        return f"{_setting(difference)}, {name} {said}."
    if difference.cause is trial.other:
        return f"{_with(trial.stance.told)}, {name} {said}."
    whose = "opp's " * trial.stance.told.startswith("opp's")
    return f"With {trial.face.name}, {whose}{name} {said}."


def _changes(old: Looks, new: Looks) -> list[str]:
    lost = list(Counter(old.abilities) - Counter(new.abilities))
    gained = list(Counter(new.abilities) - Counter(old.abilities))
    is_bared = len(lost) == len(set(old.abilities)) and len("".join(lost)) > LONGEST_QUOTE
    article = "an" if new.type_line[0] in "AEIOU" else "a"
    phrases = (
        (old.name != new.name, f"is named {new.name}" if new.name else "has no name"),
        (old.controller != new.controller, f"is controlled by {who(new.controller or '@no one')}"),
        (set(old.type_line.split()) != set(new.type_line.split()), f"is {article} {new.type_line}"),
        (old.colors != new.colors, f"is {new.color}"),
        (bool(new.size) and old.size != new.size, f"is {new.size}" + f" instead of {old.size}" * bool(old.size)),
        (bool(lost), "loses its own abilities" if is_bared else f"loses {_quoted(lost)}"),
        (bool(gained), f"has {_quoted(gained)}"),
    )
    return [phrase for differs, phrase in phrases if differs]


def _quoted(abilities: Sequence[str]) -> str:
    """A keyword needs no quotation marks."""
    return together(text.lower() if re.fullmatch(r"\w+( \w+)?", text) else f'"{text}"' for text in abilities)


def _legality(difference: Difference) -> str:
    trial = difference.trial
    is_legal = difference.both[difference.at].answer == "ok"
    can = "can" if is_legal else "can't"
    command = trial.script[difference.at].text.removeprefix("opp ")
    verb, _, rest = command.partition(" ")
    if verb in ("attack", "block"):
        subject, _, blocked = rest.partition(" -> ")
        said = f"{subject.replace('; ', ' and ')} {can} {verb} {blocked}".strip()
        said += " unless a cost is paid" * (not is_legal and "attack_tax" in difference.cause.words)
    elif trial.script[difference.at].of is not None and trial.scene.told.startswith("you "):
        first, _, then = trial.scene.told.rpartition(" and then ")
        is_later = bool(first) and any(
            line.text == "resolve all" for line in trial.script[trial.opening + 1 : difference.at]
        )
        said = f"once {first}, " * is_later + f"you {can} {(then if is_later else first or then).removeprefix('you ')}"
    else:
        said = f"'{trial.script[difference.at].text}' is {'legal' if is_legal else 'illegal'}"
    if trial.scene.aim_is_other or trial.scene.is_fight:
        return f"{_capital(said)}."
    return f"{_setting(difference)}, {said}."


def _answer(difference: Difference) -> str:
    trial, at = difference.trial, difference.at
    ours, theirs = difference.both[at], difference.alone[at]
    verb, _, rest = trial.script[at].text.removeprefix("opp ").partition(" ")
    name, setting = re.sub(r" \(.*\)$", "", rest), _setting(difference)
    if verb == "yields":
        new, old = (
            "no mana" if each == "none" else str(each).replace("; ", " or ") for each in (ours.answer, theirs.answer)
        )
        name += ", once it is a creature," * trial.scene.subject.endswith("once it is a creature,")
        return f"{setting}, {name} taps for {new} instead of {old}."
    if verb == "cost":
        subject = name if difference.kind == "joint" else trial.scene.subject or name
        return f"{setting}, {subject} costs {ours.answer} instead of {theirs.answer}."
    if verb == "can":
        can = "can" if ours.answer == "yes" else "can't"
        return f"{setting}, you {can} {trial.scene.told.removeprefix('you ')}."
    said = re.sub(r"^(Yes|No)[:,.] ", "", ours.reply.message if ours.reply else "")
    return f"{_opening(difference)}, {said.replace(' is tapped', ' stays tapped').replace(' is not tapped', ' untaps')}"


def _deeds(difference: Difference) -> str:
    span, names = slice(difference.at, difference.end + 1), (difference.cause.name, difference.affected.name)
    ours, usual = _account(difference.both[span]), _account(difference.usual[span])
    more, fewer = _missing(ours, usual), _missing(usual, ours)
    opening = _opening(difference)
    if fewer and more and _source(more[0]) and _source(more[0]) == _source(fewer[0]):
        more = _bare(more)
    fewer = _bare([each for each in fewer if not _STACKED.fullmatch(each)])
    otherwise = f" {_otherwise(difference)}: {_joined(fewer, names)}" if fewer else ""
    if difference.is_silenced:
        rest = f": {_joined(more, names)}" if more else f".{otherwise}"
        return f"{opening}, {difference.affected.name} does not trigger{rest}"
    if not more and fewer:
        return f"{opening}, this does not happen: {_joined(fewer, names)}"
    is_said = any("instead of" in each for each in more) and len(fewer) <= len(more)
    is_enough = is_said or difference.is_trigger or difference.is_direct or difference.contrast
    return f"{opening}: {_joined(_triggering(more or ours), names)}{'' if is_enough else otherwise}"


def _source(text: str) -> str | None:
    found = _RESOLVES.fullmatch(text)
    return found["source"] if found else None


def _bare(sentences: Sequence[str]) -> list[str]:
    """Without the words that say what is resolving."""
    return [_capital(found["rest"]) if (found := _RESOLVES.fullmatch(each)) else each for each in sentences]


def _triggering(sentences: Sequence[str]) -> list[str]:
    """A trigger and its resolution are told as one."""
    resolved = [found for each in sentences if (found := _RESOLVES.fullmatch(each)) and found["kind"] == "trigger"]
    stacked = [each for each in sentences if _STACKED.fullmatch(each) and any(f["source"] in each for f in resolved)]
    said = {f[0]: f"{f['source']} triggers, and {f['rest']}" for f in resolved if f["source"] in "".join(stacked)}
    return [said.get(each, each) for each in sentences if each not in stacked]


def _account(moments: Sequence[Moment]) -> list[str]:
    return [sentence for moment in moments for sentence in moment.told if sentence != "Nothing happens."]


def _missing(these: Sequence[str], those: Sequence[str]) -> list[str]:
    """The sentences of one account that the other lacks."""

    def plain(text: str) -> str:
        # An owner is named only where two players have cards of one name.
        return re.sub(r"(?i)\b(your|opp's) ", "", text).lower()

    left, found = Counter(map(plain, those)), []
    for text in these:
        left[plain(text)] -= 1
        found += [text] * (left[plain(text)] < 0)
    return found


def _joined(sentences: Sequence[str], names: Sequence[str]) -> str:
    """Of a long account, the sentences that name the cards, the cause first."""
    telling = [each for each in sentences if not each.endswith(" resolves.")] or sentences
    kept = sorted(telling, key=lambda each: [name not in each for name in names])[:MOST_SENTENCES]
    text = " ".join([each for each in telling if each in kept][:MOST_SENTENCES])
    return _OPENING.sub(lambda found: found[0].lower(), text)


def _with(stance: str) -> str:
    return _capital(stance) if stance.startswith("after ") else f"With {stance.removeprefix('your ')}"


def _capital(text: str) -> str:
    return text if text.startswith("opp") else text[:1].upper() + text[1:]
