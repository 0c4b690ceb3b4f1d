"""Answers a story: plays its commands, and says how it was read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ..language.english import is_out_of_scope
from ..reader.meanings import Data
from ..stories.model import Guesses, Unread
from ..stories.reading import Reading, read
from ..stories.swapping import TELL_IT_AGAIN, swapped
from ..stories.telling import Teller, Told
from . import reasons
from .answer import Answer, JudgeError
from .session import LastStory, Session
from .unread import not_read

_UNSTATED = re.compile(r"has no mana cost, since none was stated")
_DEFINING = re.compile(
    r"(?:what(?:'s| is| are| does)|how do(?:es)?) (?:an? |the )?(.+?)(?: mean| do| work)?[?.! ]*", re.I
)
_STOP = {"link": "stop"}


def or_story(session: Session, line: str, failure: JudgeError) -> Answer:
    """Read as a story a line that is no command. Where it is neither, raise the error that helps more."""
    if (defined := _definition(session, line)) is not None:
        return defined
    reading = read(line, session.knowledge, session.knowledge.stories, session.game.names())
    if (swap := reading.swap) and (swap["whole"] or "firm" in swap) and (session.story or session.position.is_a_story):
        try:
            return _with_another_card(session, swap)
        except Unread as problem:
            raise not_read(session, reading, str(problem)) from None
    is_brief = len(line.split()) < 4 and "?" not in line
    if not reading.unread and any("link" not in piece for piece in reading.pieces):
        try:
            return _answer(session, reading, line)
        except Unread as problem:
            raise (failure if is_brief else not_read(session, reading, str(problem))) from None
    named = re.search(r"(?:named|There is no) '?(.*?)['.]", failure.message)
    words = named[1].lower().split() if named else []
    is_swallowed = len(words) > 4 or (len(words) > 1 and not _is_a_name(session, words))
    is_long = len(re.findall(r"[.?!](?: |$)", line)) > 1 or len(line.split()) > 9
    is_a_story = is_swallowed or (is_long and not is_out_of_scope(line))
    if reading.unread and (is_a_story or (reading.cards and not is_brief and failure.kind != "unknown-name")):
        raise not_read(session, reading)
    raise failure


def _is_a_name(session: Session, words: list[str]) -> bool:
    """Whether some words could be a misspelled name, and are not the rest of a sentence."""
    small = session.knowledge.stories.lists["never in a name"]
    return not small.intersection(words)


def _definition(session: Session, line: str) -> Answer | None:
    from .defining import define, is_defined

    found = _DEFINING.fullmatch(line)
    terms = re.split(r" (?:work with|interact with|and) ", found[1].removesuffix(" work together")) if found else []
    if not terms or not all(is_defined(session, term) for term in terms):
        return None
    replies = [define(session, term) for term in terms]
    text = "\n".join(reply.answer for reply in replies)
    merged = replace(replies[0], answer=text, _figure=text) if len(replies) > 1 else replies[0]
    return replace(merged, read_as=tuple(f"define {term}" for term in terms))


def _answer(session: Session, reading: Reading, line: str) -> Answer:
    pieces, last = reading.pieces, session.story
    asked = [at for at, piece in enumerate(pieces) if "question" in piece]
    if asked and pieces[asked[-1]]["question"]["ask"] in ("pair", "card"):
        return _look_up(session, pieces, asked[-1])
    if not asked and last and last.pieces and any("asks_again" in piece for piece in pieces):
        # "What if...?" asks the last question again, with one more clause.
        if re.search(r"\b(?:instead|rather)\b", line, re.IGNORECASE):
            raise Unread("'What if' adds to the last story. To change a card, ask 'What about X?', or tell it again.")
        again = [*last.pieces[:-1], *pieces[1:]]
        told = Teller(again, session.game, last.on_top, last.topics * last.on_top, reading.sure).tell()
        return _played(session, told, stays=False, earlier=[])
    # Of several questions, the earlier ones are each answered as if the story ended there.
    earlier = [_teller(session, _up_to(pieces, at)).tell() for at in asked[:-1]]
    remarks = [f"To the earlier question ({each.question}): {each.answer}." for each in earlier if each.question]
    teller = _teller(session, pieces, reading.sure)
    told = teller.tell()
    # A story that goes on from the last one moves its board on, unless it only supposes.
    question = told.story.question
    is_told = any(not question or act.timing.sentence != question.timing.sentence for act in told.story.acts)
    moves_on = session.position.is_a_story and is_told and not any(piece.get("link") == "if" for piece in pieces)
    reply = _played(session, told, moves_on or not teller.on_top, remarks)
    acted_on = [thing for act in told.story.acts for thing in (*act.things, *act.said.peek("at"))]
    topics = [thing.name for thing in (*told.story.things, *acted_on, *(question.things if question else ()))]
    kept = tuple(pieces) if question and not (teller.on_top and moves_on) else ()
    session.story = LastStory((*(last.topics if last and teller.on_top else ()), *topics)[-20:], kept, teller.on_top)
    return reply


def _with_another_card(session: Session, swap: Data) -> Answer:
    last = session.story
    if not (last and last.pieces):
        raise Unread("There is no whole story with a question to put that card into. Tell it again.")
    if not swap["whole"]:
        raise Unread(TELL_IT_AGAIN)
    teller, note = swapped(last.pieces, swap, session.game, last.on_top, last.topics * last.on_top)
    return _played(session, teller.tell(), stays=False, earlier=[note])


def _up_to(pieces: Sequence[Data], question: int) -> list[Data]:
    later = (at for at in range(question + 1, len(pieces)) if pieces[at] == _STOP or "question" in pieces[at])
    return [*pieces[: next(later, len(pieces))], _STOP]


def _look_up(session: Session, pieces: Sequence[Data], at: int) -> Answer:
    """The questions that need no board."""
    from .texts import COMMANDS

    if any("link" not in piece for piece in (*pieces[:at], *pieces[at + 1 :])):
        raise Unread("That is asked of the cards alone, two at most. For more, tell what happens and ask about that.")
    story = Teller(pieces, session.game, on_top=False).hear(Guesses({}))[0]
    assert story.question is not None
    verb, cards = (
        "interactions" if story.question.kind == "pair" else "card",
        "; ".join(story.question.said.all("cards")),
    )
    reply = COMMANDS[verb](session, cards)
    return replace(reply, details=(*reply.details, *story.notes), read_as=(f"{verb} {cards}",))


def _teller(session: Session, pieces: Sequence[Data], cards: Sequence[str] = ()) -> Teller:
    position, game = session.position, session.game
    fresh = Teller(pieces, game, False, cards=cards)
    following = Teller(pieces, game, True, session.story.topics if session.story else (), cards)
    if not position.is_a_story:
        if len(position.script) > 1 and not {"me", "opp"} <= set(game.players):
            raise Unread("A story is about 'me' and 'opp', and this game has other players. Start again with 'new'.")
        return following if len(position.script) > 1 else fresh
    try:
        story = fresh.hear(Guesses({}))[0]
    except Unread:
        return following
    goes_on = any(piece.get("link") in ("and", "then", "but", "now") or "asks_again" in piece for piece in pieces[1:2])
    there = [thing for thing in story.things if thing.origin != "action"]
    is_about_it = all(thing.name in game.names() or thing.sort for thing in there) and (there or not story.things)
    return following if goes_on or (is_about_it and not story.has_board) else fresh


def _played(session: Session, told: Told, stays: bool, earlier: list[str]) -> Answer:
    """The commands are run as if typed, so the reply is just what they give."""
    lines, scratch = (*told.lines, *filter(None, [told.question])), session.scratch()
    if not lines:
        raise Unread("That tells of nothing, and asks nothing.")
    replies = [scratch.run(line) for line in lines]
    reply = replies[-1]
    if told.question:
        reason = [str(line).partition(". ")[2] for line in reasons.lines(scratch, reply)[:1]]
        reply = replace(reply, details=(*reason, *reply.details))
    else:
        events = tuple(text for each in replies for text in each.events if not text.startswith("On the stack"))
        acted = next((each for each in reversed(replies) if each.events), Answer("ok"))
        message = " ".join(events[-1:]) or "The board is set up."
        reply = replace(acted, message=message, details=(), events=events, caveats=scratch.game.caveats(), _retold=())
        scratch.last = reply
    assumed = dict.fromkeys((*told.story.assumed, *(text for each in replies for text in each.assumed)))
    opening = "Read as" if lines[0].startswith("new") else "On the board as it stood, read as"
    board = f"{opening}: {' | '.join(line for line in lines if line != 'new')}"
    if stays:
        session.move_to(replace(scratch.position, last_change="the story", is_a_story=True))
        session.question = scratch.question
    session.last, session.last_command = scratch.last, scratch.last_command
    return replace(
        reply,
        details=(*reply.details, *told.others, *earlier, *told.story.notes, board),
        assumed=tuple(text for text in assumed if not _UNSTATED.search(text)),
        caveats=(*reply.caveats, *(f"{text[0].upper()}{text[1:]}." for text in assumed if _UNSTATED.search(text))),
        read_as=lines,
    )
