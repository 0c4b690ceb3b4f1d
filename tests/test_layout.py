"""The shape that docs/architecture.md promises. Imports for typing, and those inside functions, count too."""

import ast
import graphlib
import re
from pathlib import Path

import pytest
from judgecall.game import load_knowledge

ENGINE = Path(__file__).parent.parent / "engine"
FLOORS = [
    *("inference.cache", "inference.language", "inference.budget"),
    *("inference.matching", "inference.proofs", "inference"),
    *("notation", "printer", "reader", "phrasebook", "cards", "lowering", "checking", "stories.grammar", "loading"),
    *("game.commands", "game.state", "game.events", "game.cycles", "game.effects", "game.paying"),
    *("game.procedures", "game"),
    *("explain", "authoring", "language", "stories", "shell"),
]


def module_of(path):
    parts = path.relative_to(ENGINE).with_suffix("").parts
    return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)


MODULES = {module_of(path): path for path in sorted(ENGINE.rglob("*.py"))}


def floor(module):
    if module in ("", "__main__"):
        return len(FLOORS)
    return next(n for n, name in enumerate(FLOORS) if f"{module}.".startswith(f"{name}."))


def imports(package, source):
    """The modules of ours that some source imports, from within a package."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = ["judgecall", *package][: len(package) + 2 - node.level] if node.level else []
            names += [[*start, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names]
    ours = [name[1:] for name in names if name[0] in ("judgecall", "engine")]
    return {".".join(name if ".".join(name) in MODULES else name[:-1]) for name in ours}


GRAPH = {
    module: imports(path.relative_to(ENGINE).parent.parts, path.read_text(encoding="utf-8"))
    for module, path in MODULES.items()
}


def climbs(graph):
    return [(module, other) for module in graph for other in sorted(graph[module]) if floor(other) > floor(module)]


def circle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_no_import_climbs():
    assert climbs(GRAPH) == []


def test_no_files_import_each_other_in_a_circle():
    assert circle(GRAPH) is None


@pytest.mark.parametrize(
    "line",
    [
        "from ..effects import costs",
        "import judgecall.game.effects.costs",
        "if TYPE_CHECKING:\n    from ..effects.costs import total",
        "def late():\n    from judgecall.game.effects.costs import total",
    ],
)
def test_a_climb_and_its_circle_are_found(line):
    graph = {**GRAPH, "game.state.table": imports(("game", "state"), line)}
    assert climbs(graph) == [("game.state.table", "game.effects.costs")]
    assert "game.state.table" in circle(graph)


def test_every_package_is_installed():
    listed = re.findall(r"^    judgecall\.?(\S*)$", (ENGINE.parent / "setup.cfg").read_text(encoding="utf-8"), re.M)
    assert {module for module, path in MODULES.items() if path.stem == "__init__"} <= set(listed)


def test_python_uses_only_the_declared_keys_of_the_context():
    source = "".join(path.read_text(encoding="utf-8") for name, path in MODULES.items() if "inference" not in name)
    read = re.findall(r'(?:context|theirs)\["(\w+)"\]', source)
    written = re.findall(r'"(\w+)":', "".join(re.findall(r"context\.but\(\{(.*?)\}\)", source)))
    assert "paying" in read and "paying" in written
    assert {*read, *written} - {item.data["context"] for item in load_knowledge().items("context")} == set()
