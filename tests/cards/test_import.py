import bz2
import gzip
import io
import json
import lzma
import sqlite3
import tarfile
import zipfile
from contextlib import closing

import pytest
from judgecall.cards.importing import import_files, read_rules
from judgecall.cards.printed import DataError
from judgecall.cards.store import Store, drafting, store_path


def text_of(name="Moss Lantern"):
    return Store().printed(name).faces[0]["text"]


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


PACKINGS = {
    "bz2": lambda text: bz2.compress(text.encode()),
    "zip": lambda text: zipped({"all/": "", "all/data": text, "__MACOSX/._data": "[junk"}),
    "plain": str.encode,
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("shape", ["lines", "array", "page", "atomic", "set", "sets", "flat"])
def test_every_shape_of_card_file(data, shape, packing):
    cards, faces = [data.card(), data.card("Æther Él")], [data.face(), data.face("Æther Él")]
    content = {
        "array": cards,
        "page": {"object": "list", "data": cards},
        "atomic": {"meta": {}, "data": {face["name"]: [face] for face in faces}},
        "set": {"data": {"code": "X", "cards": faces, "tokens": [data.face("Elf", layout="token")]}},
        "sets": {"meta": {}, "data": {"X": {"cards": faces}}},
        "flat": faces,
    }
    text = data.lines(*cards) if shape == "lines" else json.dumps(content[shape], indent=1, ensure_ascii=False)
    assert import_files([data.file(PACKINGS[packing](text))])[0].cards == 2
    assert text_of("Æther Él") == "{T}: Add {G}."


@pytest.mark.parametrize("packing", PACKINGS)
def test_rules_text(data, packing):
    import_files([data.file(PACKINGS[packing](data.rules()))])
    assert Store().clauses("2026-08-07") == {
        "106": "Fuel",
        "106.1": "Fuel is invented for this test.",
        "106.1a": "It comes in flavors.\nExample: Lemon is a flavor.",
        "106.10": "This one lacks its full stop.",
    }


@pytest.mark.parametrize("pack", [zipped, lambda files: bz2.compress(tarred(files))])
def test_an_archive_of_sets_is_read_whole_and_names_what_it_leaves_out(data, pack):
    sets = {name: json.dumps({"data": {"cards": [data.face(), data.face(name)]}}).encode() for name in ("One", "Two")}
    path = data.file(pack({"README": b"Enjoy.", **sets, "rules.gz": gzip.compress(data.rules().encode())}))
    (summary,) = import_files([path])
    assert (summary.cards, summary.clauses, summary.left_out) == (3, 4, ["README"])
    assert read_rules(path).edition == "2026-08-07"


def test_faces_are_gathered_in_order(data):
    faces = [data.face("Ebb // Flow", layout="split", faceName=name, text=name) for name in ("Flow", "Ebb", "Flow")]
    import_files([data.file(json.dumps({"data": {"cards": faces}}))])
    assert [face["text"] for face in Store().printed("Ebb // Flow").faces] == ["Ebb", "Flow"]


def test_the_latest_import_wins_but_a_token_or_playtest_card_never_does(data):
    import_files([data.file(data.lines(data.card(text="old", edhrec_rank=5), data.ruling(text="old")))])
    import_files([data.file(data.lines(data.card(text="new"), data.ruling(text="new")))])
    playtest = data.card(text="playtest", promo_types=["playtest"], legalities={})
    import_files([data.file(data.lines(playtest, data.card(text="token", layout="token")))])
    card = Store().printed("Moss Lantern")
    assert (text_of(), card.rank, Store().rulings(card)) == ("new", 5, [("2020-01-02", "new")])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: good[:-30], "cut off"),
        (lambda good: b"[" + good.strip() + b",", "cut off"),
        (lambda good: gzip.compress(good)[:-9], "cut off"),
        (lambda good: gzip.compress(good)[:-8] + bytes(8), "damaged"),
        (lambda good: good + b"<html>", "not valid JSON after entry 1"),
        (lambda good: good + b'{"object": "set"}', "entry 2 is no card"),
        (lambda good: good.replace(b'"name"', b'"nom"'), "entry 1 lacks the field 'name'"),
        (lambda good: good.replace(b'"Artifact"', b"[1]"), "wrong type"),
        (lambda good: b'{"data": {"users": [1]}}', "not Scryfall"),
        (lambda good: b"[]", "not Scryfall"),
        (lambda good: b"name,cost\n", "not Scryfall"),
        (lambda good: b"\x89PNG\xff\xfe", "not UTF-8"),
        (lambda good: bz2.compress(good)[:-9], "cut off"),
        (lambda good: bz2.compress(good)[:20] + bytes(400), "damaged"),
        (lambda good: lzma.compress(good)[:-9], "cut off"),
        (lambda good: zipped({"a.json": good})[:-30], "zip archive is cut off"),
        (lambda good: zipped({"a.json": good, "b.json": good[:-30]}), "in b.json, the file is cut off"),
        (lambda good: zipped({"a.json": good}).replace(b"\x14\0\0\0\x08", b"\x14\0\1\0\x08"), "password"),
        (lambda good: zipped({"a.json": good}).replace(b"\x14\0\0\0\x08", b"\x14\0\0\0\x09"), "packed in a way"),
        (lambda good: zipped({"all.sqlite": "SQLite format 3"}), "nothing.*all.sqlite: it is an SQLite database"),
        (lambda good: zipped({"word/document.xml": "<w/>"}), "Word document"),
        (lambda good: zipped({}), "empty"),
        (lambda good: tarred({"a.json": good, "b.json": good})[:1024], "tar archive is cut off"),
        (lambda good: gzip.compress(tarred({"a.json": good}))[:-6], "cut off"),
        (lambda good: b"7z\xbc\xaf\x27\x1c", "7z archive: unpack it"),
        (lambda good: b"", "empty"),
        (lambda good: b"These rules are effective as of May 1, 2026.\n100.1. One.\n", "cut off"),
    ],
)
def test_a_bad_file_changes_nothing(data, spoil, message):
    import_files([data.file(data.lines(data.card(text="old")))])
    before = store_path().read_bytes()
    good = data.lines(data.card(text="new")).encode()
    with pytest.raises(DataError, match=f"bad: .*{message}"):
        import_files([data.file(good, "good"), data.file(spoil(good), "bad")])
    assert store_path().read_bytes() == before


def test_ctrl_c_changes_nothing(data):
    import_files([data.file(data.lines(data.card(text="old")))])

    def interrupt(name, done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    many = data.lines(data.card(text="new"), *(data.card(f"Card {n}") for n in range(2000)))
    with pytest.raises(KeyboardInterrupt):
        import_files([data.file(many)], interrupt)
    assert (text_of(), Store().printed("Card 1")) == ("old", None)
    assert not store_path().with_suffix(".draft").exists()


def test_one_import_at_a_time(data):
    with drafting(), pytest.raises(DataError, match="Another import is running"), drafting(wait=0):
        pass


def test_a_later_format_or_a_damaged_store_is_refused_and_kept(data):
    good = data.file(data.lines(data.card()))
    import_files([good])
    with closing(sqlite3.connect(store_path())) as database:
        database.execute("pragma user_version = 99")
    with pytest.raises(DataError, match="format 99.*Upgrade"):
        import_files([good])
    store_path().write_text("not a database" * 20)
    with pytest.raises(DataError, match="Delete that file"):
        Store()


def test_an_adventure_whose_cost_a_file_gives_to_the_land(data):
    faces = [
        {"name": "Far Town", "type_line": "Land — Town", "mana_cost": "{2}{R}", "oracle_text": ""},
        {"name": "Day Trip", "type_line": "Sorcery — Adventure", "mana_cost": "", "oracle_text": "Draw a card."},
    ]
    import_files([data.file(data.lines(data.card("Far Town // Day Trip", layout="adventure", card_faces=faces)))])
    assert [face.get("cost") for face in Store().printed("Far Town // Day Trip").faces] == [None, "{2}{R}"]
