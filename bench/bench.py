"""Measures each job beside its peer in the same run, and prints the figures for docs/results.md.

Usage: bench.py BIN [RUNS [PART...]]

A part is peers, alone or solver; the default is all.
LRAT_CADICAL names a cadical that writes LRAT, if the one on PATH does not.
FIRST_RELEASE names the pairproof of commit d5ace3b.
"""

import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BASELINE = [ROOT / "bench/baseline" / f"{claim}.cnf" for claim in ("never-loses", "never-draws")]
UNSATISFIABLE = 20
SNAKY = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 4)]
SOLVER_GOALS = [
    ("--game 6,9,5", "10 MB of evidence"),
    ("--game 7,8,5", "60 s, 2 GB"),
    ("--game 4^3", "10 s"),
    *((f"--ordinary --game {game}", "60 s") for game in ("5,5,4", "5,6,4", "4,8,4", "4,9,4")),
    ("--ordinary --game 4^3", "600 s"),
]

Command = list[str | Path]


@dataclass
class Work:
    """Commands that run one after another."""

    commands: list[Command]
    exit_code: int = 0

    @property
    def program(self) -> str:
        return str(self.commands[0][0])


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def run_once(work: Work) -> Cost:
    cost = Cost(0, 0)
    for command in work.commands:
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=False)
        cost.seconds += time.perf_counter() - start
        if done.returncode != work.exit_code:
            sys.exit(f"{command} exits with {done.returncode}:\n{done.stdout[-500:]}{done.stderr}")
        cost.megabytes = max(cost.megabytes, int(done.stderr.split()[-1]) / 1024)
    return cost


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


class Bench:
    def __init__(self, programs: Path, runs: int, scratch: Path) -> None:
        self.pairproof = programs / "pairproof"
        self.checker = programs / "pairproof-check"
        self.runs = runs
        self.scratch = scratch
        self.cadical = Work([["cadical", "-q", formula] for formula in BASELINE], UNSATISFIABLE)

    def row(self, name: str, ours: Work, peer_name: str, peer: Work, goal: str) -> None:
        """The two take turns, so that a change in the machine's load meets both."""
        if shutil.which(peer.program) is None:
            skip(name, f"there is no {peer.program}")
            return
        costs = [(run_once(ours), run_once(peer)) for _ in range(self.runs)]
        mine, theirs = median([cost for cost, _ in costs]), median([cost for _, cost in costs])
        ratio = theirs.seconds / mine.seconds
        cells(name, mine, peer_name, theirs, f"{ratio:.2f}", goal)

    def cost(self, work: Work) -> Cost:
        return median([run_once(work) for _ in range(self.runs)])

    def peers(self) -> None:
        heading("Work", "pairproof", "Peer", "Peer's cost", "Times as fast", "Goal")
        theorem: Command = [self.pairproof, "prove", ROOT / "proofs/quarto-main.toml"]
        theorem += ["--claim=never-loses", "--claim=never-draws"]
        self.row("`never-loses` and `never-draws`", Work([theorem]), "`cadical`", self.cadical, "25")
        self.proofs()
        self.hinted_proofs()
        snaky = self.scratch / "snaky.txt"  # the first release knows no shapes
        snaky.write_text(copies_of(SNAKY, 8))
        first = os.environ.get("FIRST_RELEASE", "FIRST_RELEASE")
        goals = {"6,9,5": ("6,9,5", "20"), "7,7,5": ("7,7,5", "5"), "Snaky on 8x8": (str(snaky), "5")}
        for name, (game, goal) in goals.items():
            ours = Work([[self.pairproof, "find", "--game", game]])
            theirs = Work([[first, "find", "--game", game]])
            self.row(f"`find`: {name}", ours, "Commit d5ace3b", theirs, goal)
        self.threads("Both papers", ["prove", "--papers"], "1.7")
        self.threads("`find`: 7,8,5", ["find", "--game=7,8,5"], "1.6")
        self.threads("`find`: the ordinary 4^3", ["find", "--ordinary", "--game=4^3"], "1.6")

    def threads(self, name: str, arguments: Command, goal: str) -> None:
        one, two = (Work([[self.pairproof, *arguments, "-j", jobs]]) for jobs in ("1", "2"))
        self.row(f"{name}, `-j 2`", two, "`-j 1`", one, goal)

    def alone(self) -> None:
        heading("Work", "pairproof", "Goal")
        jobs: list[tuple[str, Command, str]] = [
            ("Both papers, every step", ["prove", "--papers"], ""),
            ("Audit of the median safe class", self.median_audit(), ""),
            ("The standard census", ["census", "--game=quarto"], ""),
            ("The cube", ["prove", ROOT / "proofs/large/quarto-cube.toml"], "120 s"),
        ]
        for name, arguments, goal in jobs:
            cells(name, self.cost(Work([[self.pairproof, *arguments]])), goal)

    def solver(self) -> None:
        heading("`find`", "Found and checked", "Checked again", "Evidence", "Goal")
        for options, goal in SOLVER_GOALS:
            folder = self.scratch / options.replace(" ", "")
            found = self.cost(Work([[self.pairproof, "find", *options.split(), "-o", folder]]))
            checked = self.cost(Work([[self.checker, folder]]))
            size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
            cells(f"`{options}`", found, checked, f"{size / 1e6:.2f} MB", goal)

    def median_audit(self) -> Command:
        census = subprocess.check_output([self.pairproof, "census", "--game=quarto", "--json"])
        audits: list[Command] = [
            ["audit", "--game=quarto", "--cells", safe["cells"], "--pieces", safe["pieces"]]
            for safe in json.loads(census)["safe"]
        ]
        audits.sort(key=lambda audit: run_once(Work([[self.pairproof, *audit]])).seconds)
        return audits[len(audits) // 2]

    def solve_baseline(self, extension: str, options: list[str]) -> list[Command]:
        """Each formula with its proof, or nothing if cadical cannot write such proofs."""
        pairs: list[Command] = [[cnf, self.scratch / f"{cnf.stem}.{extension}"] for cnf in BASELINE]
        solver = os.environ.get("LRAT_CADICAL", "cadical") if extension == "lrat" else "cadical"
        if shutil.which(solver) is None:
            return []
        solved = (subprocess.run([solver, *options, *pair], capture_output=True, check=False) for pair in pairs)
        return pairs if all(done.returncode == UNSATISFIABLE for done in solved) else []

    def checking(self, name: str, pairs: list[Command], peer: list[str], goal: str) -> None:
        if not pairs:
            skip(name, "no cadical on PATH writes these proofs")
            return
        theirs = Work(
            [[peer[0], *pair, *peer[1:]] for pair in pairs], UNSATISFIABLE if peer[0] == "lrat-trim" else 0
        )
        self.row(name, Work([[self.checker, *pair] for pair in pairs]), f"`{' '.join(peer)}`", theirs, goal)

    def proofs(self) -> None:
        subprocess.run([self.pairproof, "prove", "--papers", "-q", "-o", self.scratch], capture_output=True, check=True)
        ours: list[Command] = [[cnf, cnf.with_suffix(".drat")] for cnf in sorted(self.scratch.glob("*/*.cnf"))]
        for name, pairs in (
            ("the baseline", self.solve_baseline("drat", ["--no-binary"])),
            ("the papers", ours),
        ):
            self.checking(f"DRAT of {name}", pairs, ["drat-trim", "-f"], "1.5")
            self.checking(f"DRAT of {name}", pairs, ["drat-trim"], "1.25")

    def hinted_proofs(self) -> None:
        for name, options in (("text", ["--lrat", "--no-binary"]), ("binary", ["--lrat"])):
            pairs = self.solve_baseline("lrat", options)
            self.checking(f"LRAT of the baseline, {name}", pairs, ["lrat-trim"], "1")
            self.checking(f"LRAT of the baseline, {name}", pairs, ["lrat-trim", "--forward"], "")


def copies_of(shape: list[tuple[int, int]], side: int) -> str:
    """All that fit on a square board, rotated and reflected, one a line."""
    copies = set()
    for down, right, is_turned in itertools.product((1, -1), (1, -1), (False, True)):
        steps = [(down * b, right * a) if is_turned else (down * a, right * b) for a, b in shape]
        for row, column in itertools.product(range(1, side + 1), repeat=2):
            copy = sorted((row + a, column + b) for a, b in steps)
            if all(1 <= coordinate <= side for cell in copy for coordinate in cell):
                copies.add(" ".join(f"r{a}c{b}" for a, b in copy) + "\n")
    return "".join(sorted(copies))


def cells(*texts: object) -> None:
    print("| " + " | ".join(map(str, texts)) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    cells(*names)
    print("|---" * len(names) + "|")


def skip(name: str, reason: str) -> None:
    cells(name, f"skipped: {reason}", "", "", "", "")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 3, Path(scratch))
        parts = {"peers": bench.peers, "alone": bench.alone, "solver": bench.solver}
        chosen = sys.argv[3:] or list(parts)
        if not set(chosen) <= set(parts):
            sys.exit(__doc__)
        for part in chosen:
            parts[part]()


if __name__ == "__main__":
    main()
