"""Where the packaged knowledge and facts are."""

from __future__ import annotations

from importlib import resources
from pathlib import Path
from typing import Literal


def packaged(name: Literal["facts", "knowledge"]) -> Path:
    """The folder of one of the data packages."""
    top = __name__.partition(".")[0]
    # The data packages have no __init__.py, and only a member of such a package is sure to be a real path.
    member = next(iter(resources.files(f"{top}.{name}").iterdir()))
    return Path(str(member)).parent
