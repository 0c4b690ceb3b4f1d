"""Reads facts/checks/pairing.yaml."""

from __future__ import annotations

from functools import cache
from typing import Any

from ...cards.folders import packaged
from ...inference.language.files import read_kept


@cache
def entries(kind: str) -> tuple[dict[str, Any], ...]:
    items = read_kept(packaged("facts") / "checks" / "pairing.yaml")
    return tuple(item.data for item in items if item.kind == kind)


def helpers(purpose: str) -> list[str]:
    return next((list(entry["are"]) for entry in entries("helpers") if entry["helpers"] == purpose), [])


def table(name: str) -> Any:
    return next(entry["are"] for entry in entries("table") if entry["table"] == name)


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(table(name))
