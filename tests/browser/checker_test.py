"""The checker's page says what pairproof-check says. Usage: checker_test.py BUILD [InChromium | InFirefox]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from browsers import PATIENCE_SECONDS, Browser, Chromium, Firefox

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1)).resolve()
WORK = Path(tempfile.mkdtemp(prefix="pairproof-"))
FORGERIES = WORK / "forgeries"
PHONE = (360, 640)
TWIST = SOURCE / "certificates" / "quarto-twist" / "drawn.cert"  # which takes many seconds


def setUpModule() -> None:
    unittest.addModuleCleanup(shutil.rmtree, WORK)
    FORGERIES.mkdir()
    environment = {**os.environ, "FORGERIES": str(FORGERIES)}
    subprocess.run([BUILD / "tests" / "pairproof-tests", "[checks]"], env=environment, check=True)


def prove(statement: Path, output: Path) -> Path:
    subprocess.run([BUILD / "bin" / "pairproof", "prove", "-q", statement, "-o", output], check=False)
    return (output / statement.stem).resolve(strict=True)


class InChromium(unittest.TestCase):
    kind: type[Chromium | Firefox] = Chromium
    browser: Browser
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = cls.kind(Path(tempfile.mkdtemp(dir=WORK)), is_dark=False)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=WORK))
        self.browser.open(BUILD / "web" / "pairproof-check.html", *PHONE)

    def text(self, name: str) -> str:
        return str(self.browser.value(f"document.getElementById('{name}').textContent"))

    def wait_for(self, condition: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.browser.value(condition):
            self.assertLess(time.monotonic(), deadline, condition)
            time.sleep(0.02)

    def give(self, paths: list[Path]) -> None:
        self.browser.evaluate("document.getElementById('verdict').textContent = ''")
        if paths[0].is_dir():
            self.give_folder(paths[0], "choose")
        else:
            self.browser.choose("#files", paths)

    def give_folder(self, folder: Path, how: str) -> None:
        if not isinstance(self.browser, Chromium):
            files = sorted(path for path in folder.rglob("*") if path.is_file())
            names = [str(file.relative_to(folder.parent)) for file in files]
            self.browser.evaluate(Path(__file__).with_name("folders.js").read_text())
            self.browser.evaluate(f"folders.{how}({json.dumps(names)})")
            self.browser.choose("#files", files)
        elif how == "drop":
            self.browser.drop(100, 300, [folder])
        else:
            self.browser.choose("#folder", [folder])

    def verdict(self) -> str:
        self.wait_for("!/^(Checking…)?$/.test(document.getElementById('verdict').textContent)")
        return self.text("verdict")

    def assert_as_native(self, paths: list[Path]) -> str:
        """Of what the page has been given. Returns its verdict."""
        command = [str(BUILD / "bin" / "pairproof-check"), *(path.name for path in paths)]
        native = subprocess.run(command, cwd=paths[0].parent, capture_output=True, text=True, check=False)
        verdict = self.verdict()
        exit_code = self.browser.value("document.getElementById('result').dataset.exit")
        shown = (self.text("words"), self.text("errors"), exit_code)
        self.assertEqual(shown, (native.stdout, native.stderr, str(native.returncode)), verdict)
        self.assertEqual(verdict.startswith("Verified"), native.returncode == 0)
        return verdict

    def compare(self, *paths: Path) -> str:
        self.give(list(paths))
        return self.assert_as_native(list(paths))

    def test_the_committed_certificates_verify(self) -> None:
        self.assertEqual(self.compare(SOURCE / "certificates"), "Verified: every claim is proved.")
        self.assertEqual(self.browser.value("document.documentElement.scrollWidth <= innerWidth"), True)

    def test_every_forgery_is_refused_in_the_same_words(self) -> None:
        forgeries = sorted([*FORGERIES.iterdir(), *(SOURCE / "tests" / "forgeries").iterdir()])
        self.assertGreater(len(forgeries), 500)
        for forgery in forgeries:
            with self.subTest(forgery=forgery.name):
                self.assertNotIn("Verified", self.compare(forgery))

    def test_a_refuted_claim_is_no_success(self) -> None:
        evidence = prove(SOURCE / "tests" / "controls" / "every-path.toml", self.folder)
        self.assertRegex(self.compare(evidence), "^Refuted")

    def test_a_formula_is_found_beside_its_proof(self) -> None:
        formula = prove(SOURCE / "proofs" / "quarto-main.toml", self.folder) / "never-draws.cnf"
        self.give([formula.with_suffix(".drat"), formula])
        self.assertRegex(self.assert_as_native([formula, formula.with_suffix(".drat")]), "^Verified")

    def test_loose_files_are_one_folder_and_a_lost_one_is_missed(self) -> None:
        files = sorted((SOURCE / "certificates" / "tictactoe-4x4").iterdir())
        self.give(files)
        self.assertRegex(self.verdict(), "^Verified")
        self.give([file for file in files if file.name != "drawn.cert"])
        self.assertRegex(self.verdict(), "^Not verified")
        self.assertIn("dropped/drawn.cert: is missing", self.text("errors"))

    def test_names_stay_text(self) -> None:
        (self.folder / "sets.txt").write_text("{a<i b}\n")
        statement = self.folder / "<img src=x> é.toml"
        statement.write_text("game = 'sets.txt'\nclaims.breaker-wins = true\n")
        self.assertRegex(self.compare(prove(statement, self.folder)), "^Verified")
        self.assertIn("a<i", self.text("words"))

    def test_a_long_check_shows_progress_and_can_be_stopped(self) -> None:
        self.give([TWIST])
        self.wait_for("document.getElementById('progress').textContent.includes('last of drawn.cert')")
        centre = "(({x, y, width, height}) => [x + width / 2, y + height / 2].map(Math.round))"
        self.browser.click(
            *self.browser.value(f"{centre}(document.getElementById('stop').getBoundingClientRect())")
        )
        self.assertEqual(self.verdict(), "Stopped. There is no verdict.")
        self.give([TWIST])
        self.assertRegex(self.compare(SOURCE / "tests" / "forgeries" / "wrong-reply.cert"), "^Not verified")

    def test_a_vast_file_is_refused_at_once(self) -> None:
        with (self.folder / "vast.cert").open("w") as file:
            file.truncate(3 << 30)
        self.give([self.folder / "vast.cert"])
        self.assertIn("vast.cert has 3,221.2 MB, and is too large for this page", self.verdict())

    def test_a_folder_can_be_dropped(self) -> None:
        rows = self.folder / "rows"
        for row in range(3):
            shutil.copytree(SOURCE / "certificates" / "tictactoe-beck", rows / str(row))
        self.give_folder(rows, "drop")
        self.assertRegex(self.assert_as_native([rows]), "^Verified")


class InFirefox(InChromium):
    kind = Firefox


if __name__ == "__main__":
    unittest.main()
