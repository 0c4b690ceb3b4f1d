"""Every address here is a local server that the test starts."""

import gzip
import json
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from judgecall.cards.importing import import_files
from judgecall.cards.printed import DataError
from judgecall.cards.store import Store, store_path
from judgecall.cards.sync import Missed, sync
from judgecall.shell.cli import main


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.headers.append(self.headers)
        fault = site.faults[self.path].pop(0) if site.faults.get(self.path) else None
        if fault == "silence":
            site.over.wait(5)
            return
        body = site.pages.get(self.path, b"")
        self.send_response(fault if isinstance(fault, int) else 200 if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:10] if fault == "cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(data, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        root = f"http://127.0.0.1:{server.server_port}"
        exports = [
            {"type": kind, "jsonl_download_uri": f"{root}/{kind}"} for kind in ("art", "oracle_cards", "rulings")
        ]
        server.pages = {
            "/bulk": json.dumps({"data": exports}).encode(),
            "/oracle_cards": gzip.compress(data.lines(data.card()).encode()),
            "/rulings": gzip.compress(data.lines(data.ruling()).encode()),
            "/page": f'<a href="{root}/Rules 1.pdf">PDF</a> <a href="{root}/Rules 1.txt">TXT</a>'.encode(),
            "/Rules%201.txt": data.rules().encode("utf-16"),
        }
        server.root = root
        server.faults, server.headers, server.waits, server.over = {}, [], [], threading.Event()
        server.sync = lambda **more: sync(f"{root}/bulk", f"{root}/page", sleep=server.waits.append, **more)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.over.set()
        server.shutdown()


def test_all_three_are_imported(site):
    site.sync()
    store = Store()
    assert store.rulings(store.printed("Moss Lantern")) == [("2020-01-02", "It glows.")]
    assert store.editions() == ["2026-08-07"]
    assert all(sent["User-Agent"].startswith("judgecall/") and sent["Accept"] for sent in site.headers)


def test_a_busy_server_is_tried_again(site):
    site.faults = {"/bulk": [429], "/oracle_cards": [503, "cut"]}
    assert site.sync()[0].cards == 1
    assert site.waits == [30, 1, 2]


@pytest.mark.parametrize(
    ("faults", "pages", "missed", "message"),
    [
        ({"/oracle_cards": [404]}, {}, ["cards"], "404"),
        ({}, {"/oracle_cards": gzip.compress(b"[{}]" * 9)[:-9]}, ["cards"], "/oracle_cards: the file is cut off"),
        ({"/rulings": [500] * 4}, {}, ["rulings"], "after 4 tries"),
        ({"/rulings": [403]}, {}, ["rulings"], "403 Forbidden"),
        ({}, {"/bulk": b"<html>"}, ["cards", "rulings"], "lists no 'oracle_cards'"),
        ({"/bulk": [403]}, {}, ["cards", "rulings"], "403 Forbidden"),
        ({"/page": [403]}, {}, ["rules"], "403 Forbidden"),
        ({}, {"/page": b"<html>"}, ["rules"], "no link to the rules"),
        ({}, {"/Rules%201.txt": b"<html>"}, ["rules"], "Cannot read http"),
    ],
)
def test_a_part_that_fails_stays_as_it_was_and_the_others_are_kept(site, data, faults, pages, missed, message):
    earlier = data.lines(data.card(text="old"), data.ruling(text="old"))
    import_files([data.file(earlier), data.file(data.rules(tenth="old"), "rules")])
    site.faults = faults
    site.pages |= pages
    failures = [outcome for outcome in site.sync() if isinstance(outcome, Missed)]
    assert [failure.part for failure in failures] == missed
    assert message in failures[0].cause
    store = Store()
    card = store.printed("Moss Lantern")
    held = {"cards": card.faces[0]["text"], "rulings": store.rulings(card)[0][1]}
    held["rules"] = store.clauses("2026-08-07")["106.10"]
    assert [part for part in held if held[part] == "old"] == missed


def test_the_command_says_what_was_kept(site, capsys):
    site.faults = {"/page": [403]}
    assert main(["sync", "--bulk-data", f"{site.root}/bulk", "--rules-page", f"{site.root}/page"]) == 1
    printed, warned = capsys.readouterr()
    assert "/oracle_cards: 1 card" in printed
    assert "403 Forbidden. The cards and rulings were imported and are kept. The rules were not" in warned


def test_ctrl_c_keeps_the_parts_that_are_done(site):
    def interrupt(task, done, total):
        if task == "downloading rulings":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        site.sync(progress=interrupt)
    assert Store().printed("Moss Lantern") and not Store().has_rulings()


def test_a_silent_server_times_out(site):
    site.faults = {"/bulk": ["silence"] * 4, "/page": [404]}
    with pytest.raises(DataError, match="stopped answering.*404"):
        site.sync(timeout=0.1)
    assert not store_path().exists()


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("HTTP_PROXY", "http://me:secret@127.0.0.1:port", "not an address"),
        ("http_proxy", "http://127.0.0.1:99999", "not an address"),
        ("HTTPS_PROXY", "ftp://me:secret@127.0.0.1:{deaf}", "must start with"),
        ("ALL_PROXY", "socks5://127.0.0.1:{deaf}", "SOCKS|refused"),
        ("http_proxy", "http://me:secret@127.0.0.1:{deaf}", "refused"),
        ("all_proxy", "{root}", "password"),
    ],
)
def test_a_proxy_that_cannot_be_used_is_named(site, monkeypatch, setting, value, message):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    site.faults = {f"{site.root}/bulk": [407], f"{site.root}/page": [407]}
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv(setting, value.format(deaf=deaf.getsockname()[1], root=site.root))
        with pytest.raises(DataError, match=f"^Cannot use the proxy in {setting}.*({message})") as refusal:
            site.sync(timeout=2)
    assert "secret" not in str(refusal.value)


def test_offline(data, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        with pytest.raises(DataError, match="Are you offline"):
            sync(address, address, timeout=2)
