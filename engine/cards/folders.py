"""Where the packaged knowledge and facts are."""

from __future__ import annotations

from importlib import resources
from pathlib import Path
from typing import Literal


def packaged(name: Literal["facts", "knowledge"]) -> Path:
    """A data folder: inside the package once installed, beside it in a checkout."""
    package = Path(str(resources.files(__name__.partition(".")[0])))
    return package / name if (package / name).is_dir() else package.parent / name
