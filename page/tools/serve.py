"""Serves a folder on loopback, as any static host would, and opens it."""

import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

folder, port = sys.argv[1:]
try:
    server = ThreadingHTTPServer(("127.0.0.1", int(port)), partial(SimpleHTTPRequestHandler, directory=folder))
except (OSError, OverflowError, ValueError) as error:
    sys.exit(f"Cannot serve on port {port}: {error}. Choose another, as in 'make serve PORT=8080'.")
address = f"http://127.0.0.1:{server.server_port}/"
print(f"The page is at {address}  Ctrl-C stops serving it.", flush=True)
# Some browsers return only once they are closed.
Thread(target=webbrowser.open, args=(address,), daemon=True).start()
with server, suppress(KeyboardInterrupt):
    server.serve_forever()
