"""Every address here is a local server that the test starts."""

import gzip
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from judgecall.cards.printed import DataError
from judgecall.cards.store import Store, store_path
from judgecall.cards.sync import sync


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
    ("faults", "pages", "message"),
    [
        ({"/rulings": [500] * 4}, {}, "500 .* after 4 tries"),
        ({"/rulings": [403]}, {}, "403 Forbidden"),
        ({}, {"/bulk": b"<html>"}, "lists no 'oracle_cards'"),
        ({}, {"/page": b"<html>"}, "no link to the rules"),
        ({}, {"/Rules%201.txt": b"<html>"}, "Cannot read"),
    ],
)
def test_a_failure_imports_nothing(site, faults, pages, message):
    site.faults = faults
    site.pages |= pages
    with pytest.raises(DataError, match=message):
        site.sync()
    assert not store_path().exists()


def test_a_silent_server_times_out(site):
    site.faults = {"/bulk": ["silence"] * 4}
    with pytest.raises(DataError, match="stopped answering"):
        site.sync(timeout=0.1)


def test_offline(data, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        with pytest.raises(DataError, match="Are you offline"):
            sync(address, address, timeout=2)
