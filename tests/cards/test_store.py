"""The store's optional tables, its damaged rows, and what Windows does otherwise."""

import io
import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from judgecall.cards import store as module
from judgecall.cards.importing import import_files
from judgecall.cards.printed import DataError
from judgecall.cards.store import Store, address, store_path
from judgecall.shell import lookalikes

FIRST = Path(__file__).parent.parent / "formats" / "1"


def change(script):
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript(script)


def test_version_1_opens_with_and_without_its_optional_tables(data):
    change((FIRST / "store.sql").read_text(encoding="utf-8"))
    assert Store().alternates() == []
    change((FIRST / "store-additions.sql").read_text(encoding="utf-8"))
    assert Store().alternates() == [("Lamp of the Bog", "Moss Lantern")]
    assert Store().glossary("2026-08-07") == {"Fuel": "What burns."}


def test_an_import_adds_alternate_names_to_a_store_that_has_none(data):
    change((FIRST / "store.sql").read_text(encoding="utf-8"))
    import_files([data.file(data.lines(data.card("Fern Torch", flavor_name="Green Flame")))])
    store = Store()
    assert store.alternates() == [("Green Flame", "Fern Torch")]
    assert store.rulings(store.printed("Moss Lantern")) == [("2020-01-02", "It glows.")]


def card(store):
    return store.printed("Moss Lantern")


@pytest.mark.parametrize(
    ("damage", "read", "what"),
    [
        ("cards set data = '{\"name\":'", card, "Moss Lantern"),
        ("cards set data = '[]'", lambda store: list(store.all_printed()), "Moss Lantern"),
        ("cards set data = cast(x'ff00' as text)", Store.all_rulings, "Moss Lantern"),
        ("cards set data = json_set(data, '$.faces', json('[]'))", card, "Moss Lantern"),
        ("cards set data = json_set(data, '$.faces[0].text', 7)", card, "Moss Lantern"),
        ("cards set data = json_set(data, '$.rank', 'x')", card, "Moss Lantern"),
        ("names set standing = null", lambda store: store.find("moss lantern"), "the name 'moss lantern'"),
        ("names set spelled = null", Store.names, "a card's name"),
        ("alternates set name = null", Store.alternates, "an alternate name"),
        ("rulings set text = x'00'", lambda store: store.rulings(card(store)), "the rulings of Moss Lantern"),
        ("clauses set number = 'x' where rowid = 2", lambda store: store.clauses("2026-08-07"), "the rules of 2026"),
        ("glossary set text = null", lambda store: store.glossary("2026-08-07"), "the glossary"),
    ],
)
def test_a_damaged_row_is_named_and_an_import_mends_it(data, damage, read, what):
    files = [data.file(data.lines(data.card(flavor_name="Bog Lamp"), data.ruling())), data.file(data.rules(), "rules")]
    import_files(files)
    whole = read(Store())
    change(f"update {damage}")
    with pytest.raises(DataError, match=f"for {what}.* is damaged. Run 'judgecall sync', or import"):
        read(Store())
    import_files(files)
    assert read(Store()) == whole


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="open files can't be listed")
def test_a_reader_does_not_hold_the_file_open(data):
    import_files([data.file(data.lines(data.card(), data.card("Fern Torch")))])
    store = Store()
    unfinished = store.all_printed()
    assert next(unfinished) and store.find("moss lantern") and not store.find("bog oak")
    assert store_path().resolve() not in [link.resolve() for link in Path("/proc/self/fd").iterdir()]
    import_files([data.file(data.lines(data.card("Bog Oak")))])
    assert store.find("bog oak")


def test_a_store_that_another_program_holds_is_waited_for_and_then_left_whole(data, monkeypatch):
    refusals, replace = [2], Path.replace

    def held(self, target):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(13, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(module, "_WAITS", (0, 0, 0))
    import_files([data.file(data.lines(data.card(text="old")))])
    refusals[0] = 3
    with pytest.raises(DataError, match="another program has it open"):
        import_files([data.file(data.lines(data.card(text="new")))])
    assert card(Store()).faces[0]["text"] == "old"


def test_a_home_on_a_network_or_with_odd_letters(data):
    assert address(PureWindowsPath(r"\\server\homes\A B\c")).startswith("file:////server/homes/A%20B/c?")
    assert address(PureWindowsPath(r"C:\Users\c")).startswith("file:///C:/Users/c?")
    import_files([data.file(data.lines(data.card()))])
    odd = data.file(store_path().read_bytes(), "50% é #?/cards.sqlite")
    # Two slashes open a path here too, so SQLite is given the very form that a network path has.
    assert card(Store(odd if os.name == "nt" else Path(f"/{odd}")))


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("cp1252", "|- Lim-Dûl — -2\n|  `- infinity Jo \\u5f20"),
        ("ascii", "|- Lim-Dul - -2\n|  `- infinity Jo \\u5f20"),
        ("utf-8", "├─ Lim-Dûl — −2\n│  └─ ∞ Jō 张"),
    ],
)
def test_output_has_lookalikes_for_what_its_encoding_lacks(encoding, shown):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    lookalikes.use_on(stream)
    print("├─ Lim-Dûl — −2\n│  └─ ∞ Jō 张", end="", file=stream, flush=True)
    assert stream.buffer.getvalue().decode(encoding) == shown
