"""Downloads Scryfall's cards and rulings and the Comprehensive Rules, and imports them."""

from __future__ import annotations

import html
import json
import re
import tempfile
import time
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx

from .importing import Imported, Progress, import_files
from .printed import DataError

BULK_DATA = "https://api.scryfall.com/bulk-data"
RULES_PAGE = "https://magic.wizards.com/en/rules"
RULES_HOST = "media.wizards.com"
ATTEMPTS = 4
BLOCKED_FOR = 30  # seconds for which Scryfall refuses a client after a 429
MAX_WAIT = 120
MAX_BYTES = 2_000_000_000


class _Busy(Exception):
    """A failure that may pass."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


class _Downloader:
    def __init__(
        self, client: httpx.Client, folder: Path, progress: Progress | None, sleep: Callable[[float], None]
    ) -> None:
        self._client = client
        self._folder = folder
        self._progress = progress
        self._sleep = sleep

    def fetch(self, url: str, name: str, shown: bool = False) -> Path:
        path = self._folder / name
        for attempt in range(ATTEMPTS):
            try:
                self._once(url, path, self._progress if shown else None)
                return path
            except _Busy as busy:
                cause = str(busy)
                if attempt + 1 < ATTEMPTS:
                    self._sleep(2**attempt if busy.wait is None else busy.wait)
        raise DataError(f"Cannot download {url}: {cause}, after {ATTEMPTS} tries. Try again later.")

    def _once(self, url: str, path: Path, progress: Progress | None) -> None:
        try:
            with self._client.stream("GET", url) as response, open(path, "wb") as file:
                _check_status(response, url)
                length = response.headers.get("Content-Length", "")
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    if file.tell() > MAX_BYTES:
                        raise DataError(f"Cannot download {url}: it is over {MAX_BYTES:,} bytes.")
                    if progress:
                        done = response.num_bytes_downloaded
                        progress(f"downloading {path.name}", done, int(length) if length.isdecimal() else done)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise DataError(
                f"Cannot reach {urlsplit(url).netloc} ({error}). Are you offline? The cards that you have still work."
            ) from None
        except httpx.TimeoutException:
            raise _Busy("the server stopped answering") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            raise _Busy("the connection broke") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise DataError(f"Cannot download {url}: {str(error).rstrip('.')}.") from None
        except OSError as error:
            raise DataError(f"Cannot save the download as {path}: {error.strerror}.") from None


def _check_status(response: httpx.Response, url: str) -> None:
    answer = f"the server answered {response.status_code} {response.reason_phrase}"
    asked = response.headers.get("Retry-After", "")
    wait = min(int(asked), MAX_WAIT) if asked.isdecimal() else None
    if response.status_code == 429:
        raise _Busy(answer, BLOCKED_FOR if wait is None else wait)
    if response.status_code >= 500:
        raise _Busy(answer, wait)
    if not response.is_success:
        raise DataError(f"Cannot download {url}: {answer}.")


def _export(listing: Path, kind: str, address: str) -> str:
    try:
        entry = next(entry for entry in json.loads(listing.read_bytes())["data"] if entry["type"] == kind)
        return urljoin(address, entry.get("jsonl_download_uri") or entry["download_uri"])
    except (ValueError, KeyError, TypeError, StopIteration):
        raise DataError(f"{address} lists no '{kind}' export. Download it by hand and use 'import'.") from None


def _rules_link(page: Path, address: str) -> str:
    text = html.unescape(page.read_text("utf-8", "replace")).replace("\\u002F", "/").replace("\\/", "/")
    for link in re.findall(r"""https?://[^"'<>\r\n]{1,300}?\.txt\b""", text):
        if link.split("/")[2] in (RULES_HOST, urlsplit(address).netloc):
            return str(link).replace(" ", "%20")
    raise DataError(f"{address} has no link to the rules as text. Download them by hand and use 'import'.")


def sync(
    bulk_data: str = BULK_DATA,
    rules_page: str = RULES_PAGE,
    progress: Progress | None = None,
    timeout: float = 30,
    sleep: Callable[[float], None] = time.sleep,
) -> list[Imported]:
    """Download all three and import them, all or none."""
    headers = {"User-Agent": f"judgecall/{metadata.version('judgecall')}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
    with (
        tempfile.TemporaryDirectory(prefix="judgecall-") as folder,
        httpx.Client(headers=headers, timeout=timeout, follow_redirects=True) as client,
    ):
        downloader = _Downloader(client, Path(folder), progress, sleep)
        listing = downloader.fetch(bulk_data, "listing")
        links = {
            "cards": _export(listing, "oracle_cards", bulk_data),
            "rulings": _export(listing, "rulings", bulk_data),
            "rules": _rules_link(downloader.fetch(rules_page, "page"), rules_page),
        }
        summaries = import_files([downloader.fetch(url, name, shown=True) for name, url in links.items()], progress)
    for summary, url in zip(summaries, links.values(), strict=True):
        summary.file = url
    return summaries
