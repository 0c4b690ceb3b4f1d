"""Invented cards, in the shapes that the card databases use."""

import json

import pytest

RULES = """Magic: The Gathering Comprehensive Rules

These rules are effective as of {date}.

Contents
1. Ideas
106. Fuel
Glossary
Credits

1. Ideas

106. Fuel

106.1. Fuel is invented for this test.

106.1a It comes in flavors.
Example: Lemon is a flavor.

106.10 {tenth}

2. More Ideas

Glossary

Fuel
1. See rule 106.
"""


class Data:
    def __init__(self, folder):
        self.folder = folder

    def card(self, name="Moss Lantern", text="{T}: Add {G}.", **more):
        shape = {"object": "card", "name": name, "layout": "normal", "mana_cost": "{2}", "type_line": "Artifact"}
        return {**shape, "oracle_id": f"id-{name}", "oracle_text": text, "legalities": {"vintage": "legal"}, **more}

    def face(self, name="Moss Lantern", text="{T}: Add {G}.", **more):
        shape = {"name": name, "layout": "normal", "manaCost": "{2}", "type": "Artifact", "types": ["Artifact"]}
        return {**shape, "text": text, **more}

    def ruling(self, name="Moss Lantern", text="It glows."):
        return {"object": "ruling", "oracle_id": f"id-{name}", "published_at": "2020-01-02", "comment": text}

    def rules(self, date="August 7, 2026", tenth="This one lacks its full stop."):
        return RULES.format(date=date, tenth=tenth)

    def lines(self, *objects):
        return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects)

    def file(self, content, name="data"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path


@pytest.fixture
def data(tmp_path, monkeypatch, tmp_path_factory):
    """An empty card store, which shares only its caches with other tests."""
    from judgecall.inference.cache import home

    cache = home() / "cache"
    cache.mkdir(exist_ok=True)
    own = tmp_path_factory.mktemp("home")
    (own / "cache").symlink_to(cache)
    monkeypatch.setenv("JUDGECALL_HOME", str(own))
    monkeypatch.delenv("JUDGECALL_SOURCE", raising=False)
    return Data(tmp_path)
