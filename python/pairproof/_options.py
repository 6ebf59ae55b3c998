"""Turns keyword arguments into the words of a command line. The program judges their names and values."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ._errors import InputError
from ._names import is_collection

# These would change what is printed, which this package reads.
NOT_OPTIONS = {
    "json": "every result has .json",
    "csv": "a table has .rows",
    "list": "call pairproof.claims",
    "help": "run the program with --help",
    "version": "see pairproof.__version__",
}


def path_word(path: Any) -> str:
    """A path that cannot be taken for an option, or for standard input."""
    if not isinstance(path, (str, os.PathLike)) or path == "":
        raise InputError(f"expected a path, not {path!r}")
    text = os.fsdecode(path)
    return os.path.join(os.curdir, text) if text.startswith(("-", "–", "—")) else text


def _numbers(values: list[Any]) -> str:
    if ... not in values and all(str(value).isdecimal() for value in values):
        first, last = int(values[0]), int(values[-1])
        if list(map(int, values)) == list(range(first, first + len(values))):
            return f"{first}..{last}"
    return ", ".join("..." if value is ... else str(value) for value in values)


# How each option that takes a collection writes it.
JOINED: dict[str, Callable[[list[Any]], str]] = {
    "bias": lambda turns: ":".join(map(str, turns)),
    "n": _numbers,
    "widths": lambda widths: ", ".join(map(str, widths)),
    "periods": lambda shifts: ", ".join(map(str, shifts)).replace("(", "[").replace(")", "]"),
}


def _texts(key: str, value: object) -> list[str]:
    """The value of each use of the option."""
    if isinstance(value, os.PathLike):
        return [path_word(value)]
    if not isinstance(value, Iterable) or not is_collection(value):
        return [str(value)]
    values = list(value)
    if not values:
        raise InputError(f"{key} is empty")
    if key == "claim":
        return list(map(str, values))
    if key not in JOINED or (key == "bias" and isinstance(value, (set, frozenset))):
        raise InputError(f"{key} cannot be a {type(value).__name__}")
    return [JOINED[key](values)]


def _uses(options: Mapping[str, object]) -> list[tuple[str, str | None]]:
    """Each option with its value, which is None for a flag."""
    uses: list[tuple[str, str | None]] = []
    for key, value in options.items():
        if value is None or value is False:
            continue
        if key in NOT_OPTIONS:
            raise InputError(f"{key} is no option here; {NOT_OPTIONS[key]}")
        option = "--" + key.replace("_", "-")
        uses += [(option, None)] if value is True else [(option, text) for text in _texts(key, value)]
    return uses


def pairproof_words(options: Mapping[str, object]) -> list[str]:
    """After an equals sign, a value that starts with a dash stays a value."""
    return [option if text is None else f"{option}={text}" for option, text in _uses(options)]


def checker_words(options: Mapping[str, object]) -> list[str]:
    """The checker takes no equals sign, refuses a value that starts with a dash, and has two short names."""
    words = []
    for option, text in _uses(options):
        words.append({"--jobs": "-j", "--quiet": "-q"}.get(option, option))
        words += [] if text is None else [text]
    return words
