"""Says which setting is at fault when a proxy can't be used. A setting may hold a password, so none is quoted."""

from __future__ import annotations

import os
import urllib.request
from importlib.util import find_spec

import httpx

from .printed import DataError

ADVICE = "Correct that setting or unset it, or download the files by hand and use 'import'."
_EXAMPLE = "such as http://proxy.example:8080"


def _setting(scheme: str) -> str:
    """The variable for a scheme, as the user spelled it. The one in lower case wins."""
    names = [name for name, value in os.environ.items() if value and name.lower() == f"{scheme}_proxy"]
    return max(names, default="the system's proxy settings")


def _flaw(value: str) -> str | None:
    try:
        url = httpx.URL(value if "://" in value else f"http://{value}")
    except (httpx.InvalidURL, ValueError):
        return f"it is not an address, {_EXAMPLE}"
    if url.scheme.startswith("socks5") and not find_spec("socksio"):
        return "a SOCKS proxy needs a package that is not installed (pip install 'httpx[socks]')"
    if url.scheme not in ("http", "https", "socks5", "socks5h"):
        return "its address must start with http://, https:// or socks5://"
    if not url.raw_host or b"%" in url.raw_host or not 0 <= (url.port or 0) < 65536:
        return f"it is not an address, {_EXAMPLE}"
    return None


def _unusable(scheme: str) -> DataError | None:
    value = urllib.request.getproxies().get(scheme)
    flaw = value and _flaw(value)
    return DataError(f"Cannot use the proxy in {_setting(scheme)}: {flaw}. {ADVICE}") if flaw else None


def _scheme_for(address: str) -> str | None:
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        return None
    set_for = urllib.request.getproxies()
    scheme = next((each for each in (url.scheme, "all") if each in set_for), None)
    return None if not scheme or urllib.request.proxy_bypass(url.netloc.decode()) else scheme


def used_for(address: str) -> str | None:
    """Words for the proxy that a request goes through, if any."""
    scheme = _scheme_for(address)
    return f"the proxy in {_setting(scheme)}" if scheme else None


def check(address: str) -> None:
    """Refuse a request whose proxy has an address that httpx takes, and that can't be right."""
    if error := (scheme := _scheme_for(address)) and _unusable(scheme):
        raise error


def fault(error: Exception) -> DataError:
    """Why no client could be made from the settings."""
    if isinstance(error, OSError):
        names = [name for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "SSLKEYLOGFILE") if os.environ.get(name)]
        place = " or ".join(names) or "the list of certificates"
        return DataError(f"Cannot use the file in {place}: {error.strerror or error}. {ADVICE}")
    found = next(filter(None, map(_unusable, ("https", "http", "all"))), None)
    return found or DataError(f"Cannot use {_setting('no')}: it must list host names, parted by commas. {ADVICE}")
