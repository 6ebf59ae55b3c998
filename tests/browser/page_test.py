"""Reads reports from file:// as a referee does. Usage: page_test.py [InChromium | InFirefox]

It runs in the folder that pages.sh has filled, with the programs on PATH.
"""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browsers import Browser, Chromium, Firefox

SOURCE = Path(__file__).parents[2]
A4 = (595, 842)  # in points
PAPER_MARGIN = 25  # a little less than a browser leaves
PHONE = (360, 640)
DESKTOP = (1280, 800)
MARGIN = 11  # of the page, which hides whatever reaches into it

# A page, which of its explorers, the options of `pairproof play`, who may end with a line, and how many plays.
STRATEGIES: list[tuple[str, int, list[str], set[str], int]] = [
    ("five", 0, [], {"X"}, 48),
    ("seven", 0, [], {""}, 49),
    ("four", 0, [], {""}, 32),
    ("ordinary-draw", 0, [], {"", "O"}, 27),
    ("ordinary-five", 0, [], {"", "O"}, 50),
    ("ordinary-win", 0, [], {"X"}, 30),
    ("limit", 0, [], {""}, 16),
    ("l5-on-5x5", 0, [], {"", "O"}, 25),
    ("n5-on-6x6-with-6", 0, [], {"X"}, 35),
    ("sides", 0, ["--claim", "drawn", "--as", "X"], {"", "O"}, 10),
    ("sides", 1, ["--claim", "drawn", "--as", "O"], {"", "X"}, 10),
    ("pairs", 0, [], {""}, 25),
    ("window", 0, [], {"X"}, 15),
    ("tictactoe-4x4", 0, [], {""}, 48),
    ("rings", 0, [], {""}, 40),
    ("short-draw", 0, [], {"", "O"}, 27),
    ("count", 0, [], {""}, 12),
    ("cube", 0, [], {""}, 2),
    ("eight-by-blocks", 0, [], {""}, 3),
    ("nine-by-pairs", 0, [], {""}, 3),
    ("edges", 0, [], {"X"}, 3),
    ("hex", 0, [], {"X"}, 3),
]


def output(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


class InChromium(unittest.TestCase):
    """The system's theme is dark."""

    kind: type[Chromium | Firefox] = Chromium
    browser: Browser
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        cls.browser = cls.kind(Path(profile.name), is_dark=True)
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str, size: tuple[int, int]) -> None:
        self.browser.open(Path(f"{name}.html"), *size)
        self.browser.evaluate(Path(__file__).with_name("probes.js").read_text())

    def probe(self, name: str, *arguments: Any) -> Any:
        return self.browser.value(f"probes.{name}(...{json.dumps(arguments)})")

    def assert_on_screen(self, selector: str) -> None:
        place = self.probe("place", selector)
        width, height = self.browser.value("[document.documentElement.clientWidth, innerHeight]")
        self.assertGreaterEqual(min(place["left"], place["top"]), -1, selector)
        self.assertLessEqual(place["right"], width - MARGIN, selector)
        self.assertLessEqual(place["bottom"], height + 1, selector)

    def assert_at(self, selector: str, place: dict[str, float]) -> None:
        for side, now in self.probe("place", selector).items():
            self.assertAlmostEqual(now, place[side], delta=1.01, msg=selector)  # Firefox rounds its scrolling

    def click(self, selector: str) -> None:
        self.assert_on_screen(selector)
        x, y = self.browser.value(
            f"(({{x, y, height}}) => [x + 8, y + height / 2])(document.querySelector({selector!r}).getClientRects()[0])"
        )
        self.browser.click(round(x), round(y))

    def test_pages_can_be_read(self) -> None:
        for name in ("papers", "faults", "large", "seven", "eight-by-blocks"):
            for size in (PHONE, DESKTOP):
                with self.subTest(name=name, size=size):
                    self.open(name, size)
                    self.assertEqual(self.probe("faults"), {})

    def test_the_probes_find_a_bad_page(self) -> None:
        self.open("papers", PHONE)
        style = "text { letter-spacing: 2em } p { color: #333 } td { font-size: 9px; white-space: pre } small { width: 0 }"
        self.browser.evaluate(
            f"document.querySelector('style').append('{style} span {{ white-space: normal }}');"
            "document.querySelector('a').href = '#nowhere';"
            "document.querySelectorAll('.heading').forEach((one) => one.remove())"
        )
        self.assertEqual(len(self.probe("faults")), 7)

    def test_the_theme_follows_the_system_and_then_the_reader(self) -> None:
        self.open("papers", PHONE)
        self.assertLess(self.probe("brightness"), 0.1)
        self.click(".theme")
        self.assertGreater(self.probe("brightness"), 0.9)
        self.assertEqual(self.probe("faults"), {})

    def test_a_refuted_row_leads_to_its_counterexample(self) -> None:
        self.open("faults", PHONE)
        self.probe("scrollTo", "#cases-wrong-reason-analysis a")
        self.click("#cases-wrong-reason-analysis a")
        self.assertIn("case-1", self.probe("text", ":target h3"))
        self.assert_on_screen(":target svg")

    def test_a_play_keeps_still_under_buttons_keys_and_its_list(self) -> None:
        for name, play in (("papers", ".play"), ("large", "#quarto-8x8 .play")):
            for size in (PHONE, DESKTOP):
                with self.subTest(name=name, size=size):
                    self.open(name, size)
                    self.step_through(play)

    def step_through(self, play: str) -> None:
        moves = self.probe("count", f"{play} li")
        self.probe("scrollTo", f"{play} .stage")
        parts = [f"{play} svg", f"{play} .controls"]
        places = [self.probe("place", part) for part in parts]
        start, back, ahead, end = (f"button:nth-child({number})" for number in (1, 2, 3, 4))
        for action, shown in [
            ("ArrowLeft", moves - 1),
            (start, 0),
            (back, 0),
            (ahead, 1),
            (ahead, 2),
            (back, 1),
            ("ArrowRight", 2),
            (end, moves),
            ("Home", 0),
            ("li:nth-child(3)", 3),
            ("End", moves),
        ]:
            if ":" in action:
                self.click(f"{play} {action}")
            else:
                self.browser.press(action)
            self.assertEqual(self.probe("count", f"{play} g:has(.light, .dark)"), shown, action)
            for part, place in zip(parts, places):
                self.assert_at(part, place)
        for part in parts:
            self.assert_on_screen(part)

    def test_a_strategy_answers_clicks_and_keys(self) -> None:
        self.open("seven", PHONE)
        self.probe("scrollTo", ".explorer .stage")
        self.assert_on_screen(".explorer svg")
        place = self.probe("place", ".explorer .controls")
        self.click("[aria-label^=r4c4]")
        self.assertEqual(self.probe("count", ".explorer li"), 2)
        self.click("[aria-label^=r4c4]")
        self.assertEqual(self.probe("count", ".explorer li"), 2)
        for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"):
            self.browser.press(key)
        self.assertEqual(self.probe("text", ".explorer li:nth-child(3)"), "X on r1c3")
        self.click(".explorer button:nth-child(2)")
        self.assertEqual(self.probe("count", ".explorer li"), 2)
        self.assert_at(".explorer .controls", place)

    def test_keys_go_by_where_the_cells_lie(self) -> None:
        for name, start, keys, end in [
            ("ring", "r1c1", ["ArrowDown", "ArrowDown", "ArrowRight"], "r3c2"),
            ("hex", "r1c1", ["ArrowDown", "ArrowDown", "ArrowRight"], "r3c2"),
            ("edges", "1-5", ["ArrowLeft"], "4-5"),
        ]:
            with self.subTest(name=name):
                self.open(name, DESKTOP)
                self.browser.evaluate(f"document.querySelector('[aria-label^=\"{start}\"]').focus()")
                for key in [*keys, "Enter"]:
                    self.browser.press(key)
                self.assertIn(f" on {end}", self.probe("text", ".explorer ol"))
        self.assertEqual(self.probe("count", ".explorer :is(.dark-edge, .light-edge)"), 3)

    def test_strategies_never_lose_give_true_reasons_and_reply_as_play_does(
        self,
    ) -> None:
        reasons = set()
        for name, number, options, winners, count in STRATEGIES:
            with self.subTest(name=name, number=number):
                self.open(name, DESKTOP)
                section = self.browser.value(
                    f"document.querySelectorAll('.explorer')[{number}].closest('section').id"
                )
                plays = self.probe("plays", f"#{section} .explorer", count, 2026)
                self.assertEqual([play for play in plays if play["winners"] not in winners], [])
                self.assertEqual(self.probe("faults"), {})
                for play in plays:
                    ending = play["winners"] + " wins" if play["winners"] else "is blocked|limit"
                    self.assertRegex(play["status"], ending)
                    self.assertEqual([reply for reply in play["replies"] if not reply["fits"]], [])
                    reasons |= {reply["reason"] for reply in play["replies"]}
                for play in plays[:3]:
                    command = ["pairproof", "play", f"games/{name}", "--json", *options]
                    moves = json.loads(output(command, "\n".join(play["chosen"]) + "\n"))["play"]
                    # The page ends a play once every line is blocked, where `play` still makes its reply.
                    cells = [move["cell"] for move in moves]
                    self.assertIn(play["moves"], (cells, cells[:-1]) if play["free"] else (cells,))
        self.assertEqual(
            reasons,
            {"pair", "block", "count", "threat", "parry", "win", "spare", "case"},
        )

    def choose(self, cell: str) -> str:
        """Plays there, and returns what the page says to it."""
        self.browser.evaluate(f"document.querySelector('.explorer [aria-label^={cell}]').focus()")
        self.browser.press("Enter")
        return str(self.probe("text", "[role=status]"))

    def test_each_diagram_is_played_as_it_is_drawn(self) -> None:
        self.open("tictactoe-4x4", DESKTOP)
        diagrams = (SOURCE / "proofs/tictactoe-4x4.toml").read_text().split('"""')[1::2]
        self.assertEqual(len(diagrams), 3)
        for number, diagram in enumerate(diagrams, 1):
            drawn = {f"r{i // 4 + 1}c{i % 4 + 1}": word for i, word in enumerate(diagram.split())}
            opening = next(cell for cell in drawn if drawn[cell] == "X")
            self.assertIn(f"Diagram {number} applies, as it is drawn", self.choose(opening))
            shown = {cell: label.removeprefix("labelled ") for cell, label in self.probe("labels").items()}
            self.assertEqual(shown, drawn)
            for cell in (cell for cell in drawn if drawn[cell] not in "XO"):
                (partner,) = (other for other in drawn if drawn[other] == drawn[cell] and other != cell)
                self.assertIn(
                    f"O takes {partner}. That is the other cell of pair {drawn[cell]}.",
                    self.choose(cell),
                )
                self.browser.press("Backspace")
            self.browser.press("Backspace")
        self.assertRegex(self.choose("r4c4"), "Diagram 1 applies, (turned|reflected)")

    def test_a_needless_reply_says_so_and_the_win_is_announced(self) -> None:
        self.open("eight-by-blocks", DESKTOP)
        said = [self.choose(cell) for cell in ("r9c7", "r7c7", "r8c8")]
        self.assertRegex(said[0], r"answers inside block \d+")
        self.assertIn("No answer was needed", said[2])
        self.open("cube", DESKTOP)
        for play in self.probe("plays", ".explorer", 3, 2026):
            self.assertIn("Every line is blocked: O wins.", play["status"])
            self.assertGreater(play["free"], 0)

    def test_the_reply_the_cursor_and_the_status_stay_in_view(self) -> None:
        for name, first in (
            ("cube", "l1r1c1"),
            ("eight-by-blocks", "r1c1"),
            ("nine-by-pairs", "r1c1"),
        ):
            for size in (PHONE, DESKTOP):
                self.open(name, size)
                self.choose(first)
                for turn in range(14):
                    with self.subTest(name=name, size=size, turn=turn):
                        for key in ("ArrowDown",) * (3 if name == "cube" else 1) + (
                            "ArrowRight",
                            "Enter",
                        ):
                            self.browser.press(key)
                            self.assertTrue(self.probe("inView", ".spot:focus"))
                        self.assertTrue(self.probe("inView", "[role=status]"))
                        if "outside the window" not in self.probe("text", "[role=status]"):
                            self.assertTrue(self.probe("inView", ".board .last, .news svg"))

    def test_a_caption_follows_the_step(self) -> None:
        self.open("papers", DESKTOP)
        caption = "document.querySelector('.play figcaption').innerText"
        ending = self.browser.value(caption)
        self.probe("scrollTo", ".play .stage")
        self.click(".play button:nth-child(1)")
        self.assertEqual(self.browser.value(caption).strip(), "Before the first move.")
        self.click(".play button:nth-child(3)")
        self.assertRegex(self.browser.value(caption), r"^\s*After move 1: ")
        self.click(".play button:nth-child(4)")
        self.assertEqual(self.browser.value(caption), ending)

    def test_a_card_leads_to_its_parent(self) -> None:
        self.open("papers", PHONE)
        self.probe("scrollTo", "#quarto-cases-case-10a")
        self.click("#quarto-cases-case-10a p a")
        self.assertRegex(self.probe("text", ":target h5"), r"^case-10\s")

    def test_a_small_proof_is_whole_and_a_large_one_opens(self) -> None:
        self.open("short-draw", PHONE)
        self.assertEqual(self.probe("count", ".proof svg"), 13)
        self.open("ordinary-five", PHONE)
        self.assertEqual(self.probe("count", ".proof details svg"), 0)
        for depth in (1, 2):
            case = ".proof" + " > details" * depth
            self.probe("scrollTo", case)
            self.click(f"{case} > summary")
            self.browser.value("new Promise((done) => setTimeout(done, 100))")
            self.assertEqual(self.probe("count", ".proof details svg"), depth)
        self.browser.evaluate("[...document.querySelectorAll('.proof a')].pop().click()")
        self.browser.value("new Promise((done) => setTimeout(done, 200))")
        self.assertTrue(self.probe("inView", ":target > .case svg"))
        self.assertEqual(self.probe("faults"), {})

    def test_a_faulty_strategy_can_be_beaten(self) -> None:
        self.open("galvin-missing-opening", DESKTOP)
        self.assertIn(
            "X",
            {play["winners"] for play in self.probe("plays", ".explorer", 48, 2026)},
        )

    def test_on_paper_no_heading_ends_a_page(self) -> None:
        self.open("papers", DESKTOP)
        headings = self.browser.value(
            "[...document.querySelectorAll('h2, h3, h4')].map((one) => one.innerText)"
        )
        Path("printed.pdf").write_bytes(self.browser.printed())
        text = output(["pdftotext", "-layout", "printed.pdf", "-"])
        self.assertIn("564469/564480", text)
        self.assertNotRegex(text, r"Take back|Start\s+Back")
        pages = text.split("\f")[:-1]
        self.assertGreater(len(pages), 3)
        for page in pages:
            last = page.rstrip().splitlines()[-1]
            # A heading stands at the margin. Further right, a table has links with the same words.
            if not last.startswith(" " * 20):
                self.assertNotIn(re.sub(r"\s+", " ", last).strip(), headings)

    def test_on_paper_no_text_crosses_an_edge_and_a_table_repeats_its_heading(
        self,
    ) -> None:
        for name in ("short-draw", "eight-by-blocks", "census"):
            with self.subTest(name=name):
                self.open(name, DESKTOP)
                Path("printed.pdf").write_bytes(self.browser.printed())
                boxes = output(["pdftotext", "-bbox", "printed.pdf", "-"])
                words = re.findall(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)<', boxes)
                self.assertGreater(len(words), 300)
                for left, top, right, bottom, word in words:
                    self.assertGreater(min(float(left), float(top)), PAPER_MARGIN, word)
                    self.assertLess(
                        max(float(right) - A4[0], float(bottom) - A4[1]),
                        -PAPER_MARGIN,
                        word,
                    )
        row = re.compile(r"^\s*(\d+) +(?:always wins|can be drawn) +\d+ +[\d.]+%$", re.MULTILINE)
        pages = [
            page
            for page in output(["pdftotext", "-layout", "printed.pdf", "-"]).split("\f")
            if row.search(page)
        ]
        self.assertGreater(len(pages), 1)
        numbers = [int(number) for page in pages for number in row.findall(page)]
        self.assertEqual(
            numbers,
            list(range(1, self.probe("count", ".numbers:has(th:nth-child(4)) tbody tr") + 1)),
        )
        for page in pages:
            self.assertRegex(page, r"Class +Verdict +Strategies +Win rate")


class InFirefox(InChromium):
    kind = Firefox


if __name__ == "__main__":
    unittest.main()
