"""Gives the user's vertices and cells, which may be any hashable objects, names that the programs can read."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from ._errors import InputError

MAX_NAME_BYTES = 48
LETTERS_AND_DIGITS = ("Lu", "Ll", "Lo", "Nd")  # Unicode's categories
WORD = re.compile(r"(?:-(?=\d))?\w+(?:[-.]\w+)*")


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _word(thing: object, max_bytes: int = MAX_NAME_BYTES) -> str:
    """Such as 0_1 for (0, 1), as the program reads it in an edge list, and New_York for "New York"."""
    parts = sorted(thing, key=str) if isinstance(thing, frozenset) else thing
    text = "_".join(map(_word, parts)) if isinstance(parts, (tuple, list)) else str(thing)
    plain = (
        sign if sign in "_-." or unicodedata.category(sign) in LETTERS_AND_DIGITS else " " for sign in text
    )
    word = "_".join(WORD.findall("".join(plain))) or "v"
    return word.encode()[:max_bytes].decode(errors="ignore").rstrip("-.")


def distinct_names(things: Iterable[Hashable]) -> dict[Hashable, str]:
    """A name for each thing, in their order."""
    wanted = {thing: _word(thing) for thing in things}
    # A string that is a good name keeps it, so that no name of one thing is itself another thing.
    owners = {word: thing for thing, word in reversed(wanted.items())}
    owners.update((word, thing) for thing, word in wanted.items() if isinstance(thing, str) and thing == word)
    names = {}
    for thing, word in wanted.items():
        if owners[word] is not thing:
            numbered = (_word(word, MAX_NAME_BYTES - len(f"_{n}")) + f"_{n}" for n in count(2))
            word = next(name for name in numbered if name not in owners)
            owners[word] = thing
        names[thing] = word
    return names


@dataclass(frozen=True)
class Cells:
    """Writes the cells that the user names. Without `names`, the game is one that the program knows by name."""

    names: Mapping[Hashable, str] = field(default_factory=dict)
    edges: Mapping[Hashable, str] = field(default_factory=dict)

    def one(self, cell: object) -> str:
        if name := self._find(cell):
            return name
        if not self.names:
            return "-".join(map(str, cell)) if isinstance(cell, (tuple, list)) else str(cell)
        if isinstance(cell, str) and (cell in self.names.values() or cell in self.edges.values()):
            return cell  # as a result gave it
        raise InputError(f"{cell!r} is no vertex, edge or cell of this game")

    def many(self, cells: object) -> str:
        """From one cell, a collection of them, or text as the program takes it."""
        if isinstance(cells, str):
            return self.names.get(cells, cells)
        if not isinstance(cells, Iterable) or (isinstance(cells, (tuple, frozenset)) and self._is_named(cells)):
            return self.one(cells)
        return " ".join(map(self.one, cells))

    def _is_named(self, cell: object) -> bool:
        try:
            return cell in self.names
        except TypeError:  # it cannot be hashed
            return False

    def _find(self, cell: object) -> str | None:
        if self._is_named(cell):
            return self.names[cell]
        if isinstance(cell, (tuple, list, set, frozenset)) and all(map(self._is_named, cell)):
            return self.edges.get(tuple(cell))
        return None
