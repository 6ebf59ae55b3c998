"""Options, results and errors, with the real programs."""

import copy
import html
import pickle
import re
import subprocess
from pathlib import Path

import pairproof
from support import SOURCE, Case, stated

PAPER = SOURCE / "proofs" / "tictactoe-4x4.toml"


def refuted_file(name="refuted.toml"):
    Path(name).write_text('game = "tictactoe 3x3"\n[claims]\nbreaker-wins = true\n')
    return name


class Options(Case):
    def test_flags_numbers_cells_and_a_bias(self):
        for bias in (1, 2), "1:2":
            answer = pairproof.find(
                "3,3,3", first="breaker", maker=["r1c1", "r1c2"], breaker=[], bias=bias, ordinary=False, jobs=1
            )
            self.assertEqual(answer.verdict, "breaker-wins")
            self.assertRegex(answer.statement, "X starts with .*: r1c1 r1c2")
            self.assertIn('bias = "1:2"', (answer.folder / "find.toml").read_text())
        self.assertEqual(pairproof.find("3,3,3", ordinary=True, save_every=0.5).verdict, "first-cannot-win")

    def test_several_claims(self):
        names = pairproof.claims(PAPER)[:2]
        self.assertEqual([one.name for one in pairproof.prove(PAPER, claim=names).results], names)
        self.assertIn("\np cnf ", pairproof.encode(PAPER, claim="has-pairing"))

    def test_explain_takes_a_game_or_a_file(self):
        answer = pairproof.explain(game="4,4,4", first="breaker")
        self.assertEqual((answer.verdict, answer.figures, answer.whole), ("breaker-wins", 1, True))
        self.assertEqual(pairproof.explain(sets=[{1, 2}, {2, 3}]).verdict, "maker-wins")
        self.assertEqual(pairproof.explain(PAPER).verdict, "drawn")
        with self.assertRaisesRegex(pairproof.InputError, "not both"):
            pairproof.explain(PAPER, game="4,4,4")

    def test_strategies_as_collections(self):
        sets = ["r2c1 r2c2 r2c3", "r1c1 r2c2 r3c3", "r3c1 r2c2 r1c3", "r1c3 r2c3 r3c3"]
        answer = pairproof.audit("plane k=9", sets=map(str.split, sets), periods=[(0, 7), (1, -3)])
        self.assertEqual(answer.verdict, "blocks-every-line")
        answer = pairproof.audit("col", graph="C4", cells=[(1, 3), (2, 4)], pieces="same")
        self.assertEqual(answer.verdict, "always-wins")
        self.assertEqual(pairproof.census("node-kayles", graph="C4").exit_code, 0)

    def test_text_that_starts_with_a_dash_stays_a_value(self):
        for game in "--help", "-q", "$(touch x); touch x":
            with self.assertRaisesRegex(pairproof.InputError, "unknown game"):
                pairproof.find(game)
        self.assertFalse(Path("x").exists())
        self.assertEqual(pairproof.prove(refuted_file("--list.toml"), output="-o").status, "refuted")
        self.assertTrue(pairproof.check("-o", allow_refuted=True, jobs=1).verified)
        self.assertEqual(pairproof.report("-o", "-r.html").status, "refuted")
        self.assertTrue(Path("-r.html").exists())

    def test_bad_input_has_the_cause_and_is_told_once(self):
        for cause, options in {
            "unknown option --fewst": {"fewst": True},
            "^--first: expected maker or breaker": {"first": "-j"},
            "r9c9. is not a cell": {"maker": ["r9c9"]},
            "bias cannot be a set": {"bias": {2, 1}},
            "n is empty": {"n": range(0)},
            "csv is no option here": {"csv": True},
            "null character": {"first": "\0"},
            "expected a path": {"output": ""},
        }.items():
            with self.subTest(cause), self.assertRaisesRegex(pairproof.InputError, cause):
                pairproof.find("3,3,3", **options)
        with self.assertRaisesRegex(pairproof.InputError, "^absent: "):
            pairproof.report("absent", "report.html")
        with self.assertRaisesRegex(pairproof.InputError, "^absent: "):
            pairproof.check("absent")
        with self.assertRaisesRegex(pairproof.InputError, "claim is empty"):
            pairproof.prove(PAPER, claim=[])
        self.assertEqual(self.notes.getvalue(), "")
        self.assertEqual(list(self.temporary.iterdir()), [])


class Sets(Case):
    def test_cells_are_neither_merged_nor_misread(self):
        sets = [[1, "1"], [(1, 2), "a b", "a_b"], ["vertices"], ["1..3", "#", "}", "", "Ann", "ann", -1, 0.5]]
        answer = pairproof.find(sets=sets)
        lines = [{answer.names[name] for name in line} for line in stated(answer, "line")]
        self.assertCountEqual(lines, map(set, sets))

    def test_stones_and_other_rules(self):
        self.assertEqual(pairproof.find(sets=[{0, 1}, {1, 2}], breaker=1).verdict, "breaker-wins")
        self.assertEqual(pairproof.find([{0, 1}], maker=0).verdict, "maker-wins")
        self.assertEqual(pairproof.find([{0, 1}], maker=False).verdict, "breaker-wins")
        self.assertEqual(pairproof.find("misere", sets=[{1}]).verdict, "second-wins")

    def test_what_is_no_list_of_sets(self):
        for cause, sets in {
            "no winning set": [],
            "^lines.txt:2: .*a set is empty": [{1}, set()],
            "expected a collection": ["ab", "bc"],
            "hashable": [[[1], [2]]],
        }.items():
            with self.subTest(cause), self.assertRaisesRegex(pairproof.InputError, cause):
                pairproof.find(sets=sets)


class Results(Case):
    def test_keys_are_attributes(self):
        answer = pairproof.find(sets=[{1, 2}, {2, 3}])
        self.assertEqual(answer.first_move, answer.json["first-move"])
        self.assertEqual(answer.results[0].name, "has-pairing")
        self.assertIn("first_move", dir(answer))
        with self.assertRaisesRegex(AttributeError, "no stones; it has verdict"):
            _ = answer.stones
        self.assertEqual(repr(answer), "Result(verdict='maker-wins', ...)")
        self.assertEqual(pickle.loads(pickle.dumps(copy.deepcopy(answer))).json, answer.json)

    def test_refuted_and_unknown_are_results_and_not_true(self):
        refuted = pairproof.prove(refuted_file())
        self.assertEqual((refuted.status, refuted.exit_code), ("refuted", 1))
        unknown = pairproof.find("quarto", timeout=0.01)
        self.assertEqual((unknown.verdict, unknown.exit_code), ("unknown", 3))
        self.assertIsNone(unknown._repr_html_())
        unverified = pairproof.check(refuted)
        self.assertIs(unverified.verified, False)
        for result in refuted, refuted.results[0], unknown, unverified:
            self.assertRaises(TypeError, bool, result)

    def test_notes_reach_the_user(self):
        Path("twice.edges").write_text("a b {}\nb a {}\n")
        self.assertEqual(
            pairproof.find("domination", graph=Path("twice.edges"), expect="maker-wins").exit_code, 1
        )
        self.assertIn("there already", self.notes.getvalue())
        self.assertIn("expected maker-wins", self.notes.getvalue())

    def test_evidence_lasts_as_long_as_the_result_or_stays_in_output(self):
        answer = pairproof.find("3,3,3")
        self.assertTrue(pairproof.check(answer).verified)
        del answer
        pairproof.find(sets=[{1, 2}], output=Path("kept"))
        self.assertEqual(list(self.temporary.iterdir()), [])
        pairproof.upgrade("kept")
        self.assertEqual(pairproof.prove("kept/find/find.toml").status, "proved")
        Path("kept/find/has-pairing.cert").write_text("forged")
        self.assertIn("has-pairing.cert", pairproof.check("kept").error)
        self.assertRaises(pairproof.ToolError, pairproof.report, "kept", "report.html")

    def test_a_notebook_gets_the_whole_report_in_a_sandbox(self):
        shown = pairproof.find("domination", graph="P3")._repr_html_()
        self.assertEqual(re.findall(r"<(\w+)", shown), ["pre", "div", "iframe"])
        self.assertIn('sandbox="allow-scripts"', shown)
        page = html.unescape(re.search('srcdoc="([^"]*)"></iframe>', shown)[1])
        for part in '<head><base href="about:srcdoc">', "<svg", "<script", "</html>":
            self.assertIn(part, page)
        self.assertEqual(self.notes.getvalue(), "")

    def test_the_version_is_that_of_the_program(self):
        version = subprocess.check_output(["pairproof", "--version"], text=True)
        self.assertEqual(version.split()[1], pairproof.__version__)
