"""Reads a graph of NetworkX or Sage, without importing either, and writes it in the programs' formats."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from ._errors import InputError
from ._names import Cells

GRAPH6_ZERO = 63  # each character holds six bits, and this is added to them
GRAPH6_LONG = 63  # the digit that announces a longer number of vertices


def is_graph(thing: object) -> bool:
    return hasattr(thing, "is_directed") and (
        hasattr(thing, "edge_iterator") or hasattr(thing, "is_multigraph")
    )


@dataclass(frozen=True)
class Graph:
    vertices: list[Hashable]
    edges: list[tuple[int, int]]  # places in `vertices`, the lesser first

    def cells(self, names: Mapping[Hashable, str]) -> Cells:
        edges: dict[Hashable, str] = {}
        for a, b in self.edges:
            one, other = self.vertices[a], self.vertices[b]
            edges[one, other] = edges[other, one] = f"{names[one]}-{names[other]}"
        return Cells(names, edges)

    def edge_list(self, names: Mapping[Hashable, str]) -> str:
        """The quotes and braces leave no doubt that a row is a vertex or an edge, and not a heading."""
        words = [f'"{names[vertex]}"' for vertex in self.vertices]
        rows = words + [f"{words[a]} {words[b]}" for a, b in self.edges]
        return "".join(row + " {}\n" for row in rows)

    def graph6(self) -> str:
        n = len(self.vertices)
        size = [n] if n < GRAPH6_LONG else [GRAPH6_LONG, n >> 12, n >> 6 & 63, n & 63]
        digits = bytearray((n * (n - 1) // 2 + 5) // 6)
        for a, b in self.edges:
            digit, bit = divmod(b * (b - 1) // 2 + a, 6)
            digits[digit] |= 32 >> bit
        return "".join(chr(GRAPH6_ZERO + digit) for digit in (*size, *digits))


def read_graph(graph: Any, origin: str) -> Graph:
    """Refuses all but a simple graph, since to drop an arrow, a loop or an edge may change the game."""
    if not is_graph(graph):
        raise InputError(f"{origin}: expected a graph of NetworkX or Sage, not {type(graph).__name__}")
    if graph.is_directed():
        raise InputError(f"{origin}: this is a directed graph, and these games need an undirected one")
    vertices = list(graph)
    if set(vertices) == set(range(len(vertices))):
        vertices.sort(key=int)  # so that they keep their numbers in graph6
    places = {vertex: place for place, vertex in enumerate(vertices)}
    edges = set()
    for one, other in graph.edge_iterator(labels=False) if hasattr(graph, "edge_iterator") else graph.edges():
        a, b = sorted((places[one], places[other]))
        if a == b:
            raise InputError(f"{origin}: there is a loop at {one!r}, and these games need a simple graph")
        if (a, b) in edges:
            raise InputError(
                f"{origin}: several edges join {one!r} and {other!r}, and these games need a simple graph"
            )
        edges.add((a, b))
    return Graph(vertices, sorted(edges))
