"""The program's readers agree with the files that NetworkX and nauty write."""

import itertools
import shutil
import subprocess
from pathlib import Path

import networkx as nx
import pairproof
from support import Case, stated


def nauty(tool, *words):
    """Debian gives the tools a prefix."""
    return subprocess.check_output([shutil.which(f"nauty-{tool}") or tool, "-q", *words])


def read(file):
    """Breaker has a stone on every line, so that there is nothing to search."""
    graph = nx.read_graph6(file)
    return graph, pairproof.find("domination", graph=file, breaker=list(graph))


class NetworkX(Case):
    def test_edge_lists(self):
        numbered = nx.gnm_random_graph(9, 20, seed=1)
        nx.set_edge_attributes(numbered, 0.5, "weight")
        nx.set_edge_attributes(numbered, "dark (red), #1", "colour")
        for graph, name, forms in (
            (numbered, str, (True, False, ["weight"])),
            (nx.path_graph(["ann", "bob", "cy"]), str, (True, False)),
            (nx.grid_2d_graph(2, 3), "{0[0]}_{0[1]}".format, (True, False)),
        ):
            for data in forms:
                with self.subTest(graph=str(graph), data=data):
                    nx.write_edgelist(graph, "graph.edges", data=data)
                    self.assert_plays_on(pairproof.find("domination", graph="graph.edges"), graph, name)

    def test_graph6(self):
        for n, header in (1, True), (7, False), (12, True), (62, False), (63, True):
            graph = nx.gnp_random_graph(n, 0.3, seed=n)
            nx.write_graph6(graph, "graph.g6", header=header)
            self.assert_plays_on(read("graph.g6")[1], graph)

    def test_sparse6_is_refused(self):
        nx.write_sparse6(nx.path_graph(4), "graph.g6")
        with self.assertRaisesRegex(pairproof.InputError, "sparse6"):
            pairproof.find("domination", graph="graph.g6")

    def test_named_graphs_have_its_order_of_vertices(self):
        """The cells of a game of building are the edges, and a stone on any other pair is refused."""
        for name, graph in {
            "P5": nx.path_graph(5),
            "C6": nx.cycle_graph(6),
            "K4": nx.complete_graph(4),
            "K3,3": nx.complete_bipartite_graph(3, 3),
            "Q3": nx.hypercube_graph(3),
            "petersen": nx.petersen_graph(),
        }.items():
            with self.subTest(name):
                edges = list(nx.convert_node_labels_to_integers(graph, first_label=1).edges())
                self.assertEqual(pairproof.find("build P2", graph=name, breaker=edges).verdict, "breaker-wins")
                self.assertEqual(
                    pairproof.find("build P2", graph=name, breaker=edges[1:]).verdict, "maker-wins"
                )


class Nauty(Case):
    def test_geng_and_genrang(self):
        random = (nauty("genrang", "-g", "-P1/5", f"-S{n}", str(n), "1") for n in (10, 62, 63, 64, 130))
        for text in itertools.chain(nauty("geng", "4").splitlines(keepends=True), random):
            Path("graph.g6").write_bytes(text)
            graph, answer = read("graph.g6")
            self.assert_plays_on(answer, graph)
            self.assertEqual(stated(answer, "vertices"), [list(map(str, graph))])

    def test_sparse6_and_digraph6_are_refused(self):
        for cause, option, extension in ("sparse6", "-s", "s6"), ("digraph6|directed", "-z", "d6"):
            for file in "graph.g6", f"graph.{extension}":
                Path(file).write_bytes(nauty("genrang", option, "-S1", "6", "1"))
                with self.subTest(file), self.assertRaisesRegex(pairproof.InputError, cause):
                    pairproof.find("domination", graph=file)
