"""Where the packaged knowledge and facts are, and the set files in a user's folder."""

from __future__ import annotations

import os
from importlib import resources
from pathlib import Path
from typing import Literal

from ..inference.language.files import Item


def packaged(name: Literal["facts", "knowledge"]) -> Path:
    """A data folder: inside the package once installed, beside it in a checkout."""
    package = Path(str(resources.files(__name__.partition(".")[0])))
    return package / name if (package / name).is_dir() else package.parent / name


def read_sets(folder: str | Path) -> list[Item]:
    """The cards of every Cockatrice file under a folder. Other XML, and whatever is hidden, is left out."""
    files = []
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        files += [Path(place, name) for name in names if name[0] != "." and name.lower().endswith(".xml")]
    if not files:
        return []
    from .cockatrice import read_set

    return [item for file in sorted(files) for item in read_set(file)]
