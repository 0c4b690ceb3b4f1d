"""Parses the packaged YAML with libyaml, for warm.py. In Pyodide, PyYAML's own parser would take a minute."""

import pickle
import sys
from pathlib import Path

from judgecall.cards.folders import packaged
from judgecall.inference.language import files

paths = [*packaged("knowledge").rglob("*.yaml"), *packaged("facts").rglob("*.yaml")]
texts = {files.read_text(path): str(path) for path in paths}
parsed = {text: pickle.dumps(files._load(text, path)) for text, path in texts.items()}
Path(sys.argv[1]).write_bytes(pickle.dumps(parsed))
