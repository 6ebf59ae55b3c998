"""Disables each check of the checker in turn, and expects a test to fail.

Usage: mutate_checker.py FOLDER JOBS

A copy of the project is built in FOLDER, in which a check passes when the environment names it. A check is a
`require`, or a condition under which a rule accepts early: a part, between "&&", of an `if` that skips the rest.
"""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECK = re.compile(r"(?<!void )\brequire(?:<[\w:]+>)?\(")
CONDITION = re.compile(r"\bif \(")
SKIP = re.compile(r"\)\s*(?:return|return true|continue);")
SWITCH = """
#include <cstdlib>
inline bool is_disabled(int check) {
  static const int disabled = std::getenv("DISABLED_CHECK") ? std::atoi(std::getenv("DISABLED_CHECK")) : -1;
  return check == disabled;
}
"""
SECONDS = 60  # without some checks, the checker never ends
# Reaching these takes a certificate of gigabytes. They guard memory, and not the verdict.
OUT_OF_REACH = ("max_positions", "max_book_positions", "max_nodes")


def parts_of_condition(text: str, start: int) -> tuple[list[int], int]:
    """Where each part starts, and where the closing bracket is. A condition with "||" is one part."""
    starts, depth, has_choice = [start], 0, False
    for token in re.compile(r"""'(?:\\.|[^'])'|"(?:\\.|[^"])*"|[()\[\]{};]|&&|\|\|""").finditer(text, start):
        sign = token.group()
        depth += (sign in "([{") - (sign in ")]}")
        if depth < 0:
            return starts[:1] if has_choice else starts, token.start()
        if depth == 0 and sign == ";":
            starts = [token.end()]
        if depth == 0 and sign == "&&":
            starts.append(token.end())
        has_choice |= depth == 0 and sign == "||"
    raise ValueError("a condition has no end")


def checks_in(text: str) -> list[tuple[int, int | None]]:
    """Where each starts, and where it ends if it needs brackets."""
    checks: list[tuple[int, int | None]] = [
        (match.end(), None)
        for match in CHECK.finditer(text)
        if not any(name in text[match.end() : text.index(",", match.end())] for name in OUT_OF_REACH)
    ]
    for match in CONDITION.finditer(text):
        starts, end = parts_of_condition(text, match.end())
        if SKIP.match(text, end):
            checks += zip(starts, [start - len("&&") for start in starts[1:]] + [end], strict=True)
    return checks


def instrument(source: Path) -> list[str]:
    """Numbers the checks, and returns where each one is."""
    places: list[str] = []
    for path in sorted((source / "checker").rglob("*.?pp")):
        text = path.read_text()
        insertions = []
        for start, end in checks_in(text):
            switch = f"is_disabled({len(places)}) || "
            insertions += [(start, switch)] if end is None else [(start, "(" + switch), (end, ")")]
            places.append(f"{path.relative_to(source)}:{len(text[:start].splitlines())}")
        for place, insertion in sorted(insertions, reverse=True):
            text = text[:place] + insertion + text[place:]
        path.write_text(text + (SWITCH if path.name == "failure.hpp" else ""))
    return places


def tests_pass(build: Path, check: int) -> bool:
    """Each source file's tests run alone, the quick ones first."""
    environment = os.environ | {"DISABLED_CHECK": str(check)}
    for tests in ("~[#census_test]~[#quarto_forgery_test]", "[#quarto_forgery_test]", "[#census_test]"):
        command = [str(build / "tests/pairproof-tests"), "--abort", "--filenames-as-tags", f"[checks]{tests}"]
        try:
            subprocess.run(command, env=environment, capture_output=True, check=True, timeout=SECONDS)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
            return False
    return True


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder, jobs = Path(sys.argv[1]).resolve(), sys.argv[2]
    source, build = folder / "source", folder / "build"
    shutil.rmtree(source, ignore_errors=True)
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", "build", "build-*"))
    places = instrument(source)
    subprocess.run(
        ["cmake", "-S", source, "-B", build, "-DCMAKE_CXX_FLAGS=-w", "--log-level=WARNING"], check=True
    )
    subprocess.run(["cmake", "--build", build, "-j", jobs], check=True, stdout=subprocess.DEVNULL)
    if not tests_pass(build, -1):
        sys.exit("the tests fail with every check in place")
    with ThreadPoolExecutor(int(jobs)) as pool:
        passes = list(pool.map(lambda check: tests_pass(build, check), range(len(places))))
    unnoticed = [place for place, passed in zip(places, passes, strict=True) if passed]
    for place in unnoticed:
        print(f"{place}: no test fails without this check")
    print(f"{len(places) - len(unnoticed)} of {len(places)} checks fail a test when disabled")
    sys.exit(1 if unnoticed else 0)


if __name__ == "__main__":
    main()
