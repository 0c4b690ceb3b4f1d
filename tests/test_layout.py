"""The shape that docs/architecture.md promises."""

import ast
from pathlib import Path

import pytest

ENGINE = Path(__file__).parent.parent / "engine"
LEVELS = {"inference": 0, "cards": 1, "knowledge": 1, "lint": 2, "schema": 2, "game": 2, "shell": 3}


def level(parts):
    return LEVELS.get(parts[0], len(LEVELS))


def upward_imports(parts, source):
    """What the module at `parts` within the package imports from a level above its own."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names if alias.name.split(".")[0] in ("judgecall", "engine")]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found += [node.module] if node.module.split(".")[0] in ("judgecall", "engine") else []
        elif isinstance(node, ast.ImportFrom):
            package = [*parts[: -node.level], *(node.module.split(".") if node.module else [])]
            targets = [[*package, alias.name] for alias in node.names]
            found += [".".join(target) for target in targets if level(target) > level(parts)]
    return found


@pytest.mark.parametrize("path", sorted(ENGINE.rglob("*.py")), ids=lambda path: str(path.relative_to(ENGINE)))
def test_imports_run_one_way(path):
    assert upward_imports(path.relative_to(ENGINE).with_suffix("").parts, path.read_text(encoding="utf-8")) == []


def test_an_upward_import_is_found():
    assert upward_imports(("cards", "pool"), "from ..game import Game\nfrom ..inference import Term") == ["game.Game"]
    assert upward_imports(("game", "turn"), "import judgecall.cards") == ["judgecall.cards"]
