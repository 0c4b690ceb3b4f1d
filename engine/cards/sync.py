"""Downloads Scryfall's cards and rulings and the Comprehensive Rules, and imports them."""

from __future__ import annotations

import html
import json
import re
import tempfile
import time
from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import httpx

from . import proxies
from .importing import Imported, Progress, import_files
from .printed import DataError
from .store import Store

BULK_DATA = "https://api.scryfall.com/bulk-data"
RULES_PAGE = "https://magic.wizards.com/en/rules"
RULES_HOST = "media.wizards.com"
PARTS = ("cards", "rulings", "rules")
ATTEMPTS = 4
BLOCKED_FOR = 30  # seconds for which Scryfall refuses a client after a 429
MAX_WAIT = 120
MAX_BYTES = 2_000_000_000


class Missed(NamedTuple):
    """A part that was not brought up to date: the cards, the rulings or the rules."""

    part: str
    cause: str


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
        proxies.check(url)
        for attempt in range(ATTEMPTS):
            try:
                self._once(url, path, self._progress if shown else None)
                return path
            except _Busy as busy:
                cause = str(busy)
                if attempt + 1 < ATTEMPTS:
                    self._sleep(2**attempt if busy.wait is None else busy.wait)
        through = f" through {proxy}" if (proxy := proxies.used_for(url)) else ""
        raise DataError(f"Cannot download {url}{through}: {cause}, after {ATTEMPTS} tries. Try again later.")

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
            raise _unreached(error.request.url, str(error)) from None
        except httpx.TimeoutException:
            raise _Busy("the server stopped answering") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            raise _Busy("the connection broke") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise DataError(f"Cannot download {url}: {str(error).rstrip('.')}.") from None
        except OSError as error:
            raise DataError(f"Cannot save the download as {path}: {error.strerror}.") from None


def _unreached(url: httpx.URL, cause: str) -> DataError:
    if proxy := proxies.used_for(str(url)):
        return DataError(f"Cannot use {proxy} ({cause}). {proxies.ADVICE}")
    return DataError(
        f"Cannot reach {url.netloc.decode()} ({cause}). Are you offline? The cards that you have still work."
    )


def _check_status(response: httpx.Response, url: str) -> None:
    answer = f"the server answered {response.status_code} {response.reason_phrase}"
    asked = response.headers.get("Retry-After", "")
    wait = min(int(asked), MAX_WAIT) if asked.isdecimal() else None
    if response.status_code == 407 and proxies.used_for(str(response.url)):
        raise _unreached(response.url, "it wants a user name and password that it accepts")
    if response.status_code == 429:
        raise _Busy(answer, BLOCKED_FOR if wait is None else wait)
    if response.status_code >= 500:
        raise _Busy(answer, wait)
    if not response.is_success:
        through = f" through {proxy}" if (proxy := proxies.used_for(str(response.url))) else ""
        raise DataError(f"Cannot download {url}{through}: {answer}.")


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
    told: Callable[[Imported | Missed], None] = lambda outcome: None,
) -> list[Imported | Missed]:
    """Download and import the cards, the rulings and the rules. Each is kept whole or not at all, on its own.

    `told` is given each outcome as it is known. If all three fail, that is an error.
    """
    Store()  # a store that can't be added to is refused before anything is downloaded
    headers = {"User-Agent": f"judgecall/{metadata.version('judgecall')}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
    try:
        client = httpx.Client(headers=headers, timeout=timeout, follow_redirects=True)
    except (ValueError, ImportError, OSError, httpx.InvalidURL) as error:
        raise proxies.fault(error) from None
    outcomes: list[Imported | Missed] = []
    with client, tempfile.TemporaryDirectory(prefix="judgecall-") as folder:
        downloader = _Downloader(client, Path(folder), progress, sleep)

        @cache
        def listing() -> Path | DataError:
            try:
                return downloader.fetch(bulk_data, "listing")
            except DataError as error:
                return error

        def link(part: str) -> str:
            if part == "rules":
                return _rules_link(downloader.fetch(rules_page, "page"), rules_page)
            if isinstance(listed := listing(), DataError):
                raise listed
            return _export(listed, "oracle_cards" if part == "cards" else part, bulk_data)

        for part in PARTS:
            try:
                url = link(part)
                outcomes += import_files([downloader.fetch(url, part, shown=True)], progress, called=url)
            except DataError as error:
                outcomes.append(Missed(part, str(error)))
            told(outcomes[-1])
    causes = [outcome.cause for outcome in outcomes if isinstance(outcome, Missed)]
    if len(causes) == len(outcomes):
        raise DataError(" ".join(dict.fromkeys(causes)))
    return outcomes
