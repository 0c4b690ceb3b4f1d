"""`judgecall mcp`: a confined judge as a Model Context Protocol server, on standard input and output."""

# The SDK reads the annotations of the tools as they run, so they are not postponed here.

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from importlib.metadata import version
from itertools import count
from threading import Event
from typing import Annotated, Any, TypeVar

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import Field

from . import consulting, teaching
from .answer import JudgeError
from .consulting import Report
from .judge import Judge

T = TypeVar("T")

MOST_LETTERS = 200  # in what is looked up
_HINTS = ToolAnnotations(read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False)


class _Cancelled(BaseException):
    """Leaves a command as Ctrl-C would, so that no search takes it for a "no"."""


class _Desk:
    """Takes one question at a time, each on a fresh game, in a thread that leaves the server free to answer pings."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._thread = ThreadPoolExecutor(max_workers=1)

    async def hear(self, question: Callable[[Judge, Callable[[], None]], T], context: Context[Any, Any]) -> T:
        cancelled, doing = Event(), "waiting for an earlier question"

        def go_on(activity: str = "working it out", _share: float = 0.0) -> None:
            nonlocal doing
            doing = activity
            if cancelled.is_set():
                raise _Cancelled

        def work() -> T:
            judge = self._judge._fresh()
            judge._session.progress = go_on
            return question(judge, go_on)

        job = asyncio.wrap_future(self._thread.submit(work))
        try:
            seconds = count(1)
            while not (await asyncio.wait([job], timeout=1))[0]:
                await context.report_progress(next(seconds), message=doing)
            return job.result()
        except JudgeError as error:
            raise ToolError(str(error)) from None
        finally:
            cancelled.set()
            job.cancel()


def server(judge: Judge) -> MCPServer[Any]:
    desk = _Desk(judge)
    made: MCPServer[Any] = MCPServer(
        "judgecall", instructions=teaching.INSTRUCTIONS, version=version("judgecall"), log_level="WARNING"
    )

    async def ask(
        script: Annotated[str, Field(description=teaching.SCRIPT)], context: Context[Any, Any]
    ) -> Annotated[CallToolResult, Report]:
        report = await desk.hear(lambda fresh, go_on: consulting.consult(fresh, script, go_on), context)
        return CallToolResult(
            content=[TextContent(type="text", text=consulting.in_words(report))],
            structured_content=asdict(report),
            is_error=report.stopped is not None and report.stopped.error != "illegal",
        )

    async def look_up(verb: str, words: str, context: Context[Any, Any]) -> str:
        return await desk.hear(lambda fresh, _: consulting.look_up(fresh, verb, words), context)

    def about(verb: str) -> Any:
        return Field(description=f"For example: {teaching.LOOK_UPS[verb].example}", max_length=MOST_LETTERS)

    async def card(name: Annotated[str, about("card")], context: Context[Any, Any]) -> str:
        return await look_up("card", name, context)

    async def rulings(name: Annotated[str, about("rulings")], context: Context[Any, Any]) -> str:
        return await look_up("rulings", name, context)

    async def rule(number: Annotated[str, about("rule")], context: Context[Any, Any]) -> str:
        return await look_up("rule", number, context)

    async def define(term: Annotated[str, about("define")], context: Context[Any, Any]) -> str:
        return await look_up("define", term, context)

    async def search(words: Annotated[str, about("search")], context: Context[Any, Any]) -> str:
        return await look_up("search", words, context)

    made.add_tool(ask, title="Ask the judge", description=teaching.ASK, annotations=_HINTS)
    for tool in (card, rulings, rule, define, search):
        title, description, _ = teaching.LOOK_UPS[tool.__name__]
        made.add_tool(tool, title=title, description=description, annotations=_HINTS, structured_output=False)
    return made
