"""What the tests share. They expect the programs on PATH, and the package on PYTHONPATH."""

import io
import os
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

SOURCE = Path(__file__).resolve().parents[2]


class Case(unittest.TestCase):
    """Runs in an empty folder, with a folder `temporary` of its own, and collects sys.stderr in `notes`."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        self.temporary = Path("temporary").absolute()
        self.temporary.mkdir()
        self.notes = io.StringIO()
        self.patch(mock.patch.object(sys, "stderr", self.notes))
        self.patch(mock.patch.object(tempfile, "tempdir", str(self.temporary)))
        self.patch(mock.patch.dict(os.environ, TMPDIR=str(self.temporary)))

    def patch(self, patcher):
        patcher.start()
        self.addCleanup(patcher.stop)

    def assert_plays_on(self, result, graph, name=str):
        """The statement that the checker read has this graph, whose vertices are called by `name`."""
        vertices = stated(result, "vertices")[0]
        self.assertCountEqual(vertices, map(name, graph))
        edges = [{name(a), name(b)} for a, b in graph.edges()]
        self.assertCountEqual(map(frozenset, stated(result, "edge")), map(frozenset, edges))


def stated(result, keyword):
    """The other words of each line of the evidence's statement that starts with the keyword."""
    lines = (result.folder / "statement.txt").read_text(encoding="utf-8").splitlines()
    return [words[1:] for words in map(str.split, lines) if words[0] == keyword]
