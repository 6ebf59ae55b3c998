"""Turns a game that is given as Python objects into files, and into the text of --game."""

import os
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ._errors import InputError
from ._graphs import is_graph, read_graph
from ._names import Cells, distinct_names, is_collection
from ._options import path_word

CELL_OPTIONS = ("maker", "breaker", "opening")


@dataclass(frozen=True)
class Game:
    text: str
    options: dict[str, object]  # with the user's cells replaced by their names
    cells: Cells = field(default_factory=Cells)
    stdin: Path | None = None


def write_game(folder: Path, name: object, graph: object, lines: object, options: dict[str, object]) -> Game:
    """The game `name`, `name on graph` or `name lines`. Its files go into `folder`."""
    if graph is not None and lines is not None:
        raise InputError("give either graph= or sets=, and not both")
    if name is None and lines is None:
        raise InputError('name the game, as in "tictactoe 4x4" or "domination", or give its sets=')
    words = [] if name is None else [_text(name, "game")]
    options = {key: value for key, value in options.items() if value is not None and value is not False}
    if (pattern := options.pop("pattern", None)) is not None:
        words.append(_write_graph(pattern, folder / "pattern.edges")[0])
    if is_collection(graph) and not is_graph(graph):
        return _write_table(folder, " ".join(words), graph, options)
    cells = Cells()
    if graph is not None:
        text, cells = _write_graph(graph, folder / "graph.edges")
        words += ["on", text]
    if lines is not None:
        text, cells = _write_lines(lines, folder / "lines.txt")
        words.append(text)
    if is_collection(options.get("sets")):
        options["sets"] = _write_sets(folder / "sets.txt", _sets(options["sets"], "sets"), cells)
    return Game(" ".join(words), _with_names(options, cells), cells)


def _text(value: object, origin: str) -> str:
    if isinstance(value, os.PathLike):
        return path_word(value)
    if not isinstance(value, str):
        raise InputError(f"{origin}: expected a name or a path, not {type(value).__name__}")
    return value


def _write(file: Path, text: str) -> str:
    file.write_text(text, encoding="utf-8")
    return str(file)


def _sets(value: Any, origin: str) -> list[list[Hashable]]:
    sets = []
    for one in value:
        if not is_collection(one):
            raise InputError(f"{origin}: expected a collection of cells, such as {{1, 2}}, not {one!r}")
        # The order of a set of strings changes from run to run, and the evidence would change with it.
        is_unordered = isinstance(one, (set, frozenset))
        sets.append(sorted(one, key=lambda cell: (len(repr(cell)), repr(cell))) if is_unordered else list(one))
    return sets


def _write_sets(file: Path, sets: list[list[Hashable]], cells: Cells) -> str:
    """What stands in braces is read as written."""
    return _write(file, "".join("{" + ", ".join(map(cells.one, one)) + "}\n" for one in sets))


def _write_lines(lines: object, file: Path) -> tuple[str, Cells]:
    if not is_collection(lines):
        return _text(lines, "sets"), Cells()
    if is_graph(lines):
        raise InputError('this is a graph, and many games are played on one: say find("domination", graph=...)')
    sets = _sets(lines, "sets")
    try:
        names = distinct_names(cell for one in sets for cell in one)
    except TypeError as error:
        raise InputError(f"sets: a cell must be hashable, as a tuple is ({error})") from None
    return _write_sets(file, sets, Cells(names)), Cells(names)


def _write_graph(given: object, file: Path) -> tuple[str, Cells]:
    if isinstance(given, (str, os.PathLike)):
        return _text(given, file.stem), Cells()
    graph = read_graph(given, file.stem)
    names = distinct_names(graph.vertices)
    return _write(file, graph.edge_list(names)), graph.cells(names)


def _write_table(folder: Path, name: str, graphs: Any, options: dict[str, object]) -> Game:
    """graph6 has no names, so a vertex becomes its place in its graph. All rows share the options."""
    names_cells = [key for key in CELL_OPTIONS if key in options]
    for key in names_cells:
        if isinstance(cells := options[key], Iterator):
            options[key] = list(cells)  # it would be empty after the first graph
    shared = None
    file = folder / "graphs.g6"
    with file.open("w", encoding="ascii") as rows:
        for n, given in enumerate(graphs, 1):
            graph = read_graph(given, f"graph {n}")
            rows.write(graph.graph6() + "\n")
            if not names_cells:
                continue
            places = {vertex: str(place) for place, vertex in enumerate(graph.vertices)}
            named = _with_names(options, graph.cells(places))
            if shared not in (None, named):
                raise InputError(
                    f"graph {n}: a table numbers the vertices of each graph in their order, and those of "
                    f"{' and '.join(names_cells)} have other places here than in graph 1; solve them one by one"
                )
            shared = named
    return Game(f"{name} on -", shared or options, stdin=file)


def _with_names(options: dict[str, object], cells: Cells) -> dict[str, object]:
    named = dict(options)
    for key in CELL_OPTIONS:
        if key in options:
            named[key] = cells.many(options[key]) or None
    for key, write in (("cells", cells.one), ("pieces", str)):
        if is_collection(options.get(key)):
            named[key] = "".join(f"({' '.join(map(write, pair))})" for pair in _sets(options[key], key))
    return named
