"""The JSON of a command, with its keys as attributes."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, NoReturn

from ._notebook import framed_report

HEADLINE_KEYS = ("n", "name", "verdict", "status", "verified", "stones", "remark", "error")


def _wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Record(value)
    return list(map(_wrapped, value)) if isinstance(value, list) else value


class Record:
    """A JSON object. The key "first-move" is the attribute first_move, and `json` is the plain dictionary."""

    __module__ = "pairproof"

    def __init__(self, json: dict[str, Any]) -> None:
        self.json = json
        vars(self).update((key.replace("-", "_"), _wrapped(value)) for key, value in json.items())

    def __getattr__(self, name: str) -> Any:
        keys = ", ".join(key.replace("-", "_") for key in vars(self).get("json", ()))
        raise AttributeError(f"this result has no {name}; it has {keys}")

    def __bool__(self) -> NoReturn:
        raise TypeError("a result is neither true nor false; compare its verdict, status or verified")

    def __repr__(self) -> str:
        keys = [key for key in HEADLINE_KEYS if key in self.json]
        shown = [f"{key.replace('-', '_')}={self.json[key]!r}" for key in keys or self.json]
        return f"{type(self).__name__}({', '.join(shown)}{', ...' if len(shown) < len(self.json) else ''})"


class Result(Record):
    """What a command answered. Beside the keys of its JSON it has:

    exit_code: 0 for success, 1 if a claim is refuted or expect= is not met, and 3 for unknown.
    folder: the evidence, or None. Without output=, it is removed with this object.
    names: the vertex or cell that each name in the result stands for, if they were Python objects.
    """

    __module__ = "pairproof"

    def __init__(
        self,
        json: dict[str, Any],
        exit_code: int,
        folder: Path | None = None,
        names: dict[str, Hashable] | None = None,
    ) -> None:
        super().__init__(json)
        self.exit_code = exit_code
        self.folder = folder
        self.names = names or {}

    def __repr__(self) -> str:
        if "rows" not in self.json:
            return super().__repr__()
        return f"Result(rows=<{len(self.rows)} rows>, exit_code={self.exit_code}, ...)"

    def _repr_html_(self) -> str | None:
        """None has a notebook show the text instead."""
        if self.folder is None:
            return None
        return framed_report(self.folder, repr(self), at_picture="rows" not in self.json)
