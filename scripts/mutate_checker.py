"""Disables each check of the checker in turn, and expects a test to fail.

Usage: mutate_checker.py FOLDER JOBS

A copy of the project is built in FOLDER, in which each `require` passes when the environment names it.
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
SWITCH = """
#include <cstdlib>
inline bool is_disabled(int check) {
  static const int disabled = std::getenv("DISABLED_CHECK") ? std::atoi(std::getenv("DISABLED_CHECK")) : -1;
  return check == disabled;
}
"""
SECONDS = 60  # without some checks, the checker never ends
# Reaching these takes a certificate of gigabytes. They guard memory, and not the verdict.
OUT_OF_REACH = ("max_positions", "max_nodes")


def instrument(source: Path) -> list[str]:
    """Numbers the checks, and returns where each one is."""
    places: list[str] = []
    for path in sorted((source / "checker").rglob("*.?pp")):
        text = path.read_text()
        pieces, done = [], 0
        for match in CHECK.finditer(text):
            if any(name in text[match.end() : text.index(",", match.end())] for name in OUT_OF_REACH):
                continue
            pieces.append(f"{text[done : match.end()]}is_disabled({len(places)}) || ")
            done = match.end()
            places.append(f"{path.relative_to(source)}:{len(text[:done].splitlines())}")
        path.write_text("".join(pieces) + text[done:] + (SWITCH if path.name == "failure.hpp" else ""))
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
