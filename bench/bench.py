"""Measures each job beside its peer in the same run, and prints the table of docs/performance.md.

Usage: bench.py BIN [RUNS]

LRAT_CADICAL names a cadical that writes LRAT, if the one on PATH does not.
"""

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
            skip(name, f"{peer.program} is not on PATH")
            return
        costs = [(run_once(ours), run_once(peer)) for _ in range(self.runs)]
        mine, theirs = median([cost for cost, _ in costs]), median([cost for _, cost in costs])
        ratio = theirs.seconds / mine.seconds
        print(f"| {name} | {mine} | {peer_name} | {theirs} | {ratio:.2f} | {goal} |", flush=True)

    def against_cadical(self, name: str, arguments: Command, goal: str) -> None:
        self.row(name, Work([[self.pairproof, *arguments]]), "`cadical`", self.cadical, goal)

    def proving(self) -> None:
        theorem: Command = [
            "prove",
            ROOT / "proofs/quarto-main.toml",
            "--claim=never-loses",
            "--claim=never-draws",
        ]
        self.against_cadical("`never-loses` and `never-draws`", theorem, "25")
        self.against_cadical("Both papers, every step", ["prove"], "1")
        self.against_cadical("Audit of the median safe class", self.median_audit(), "10")
        self.against_cadical("The standard census", ["census", "--game=quarto"], "0.04")
        one, two = (Work([[self.pairproof, "prove", "-j", jobs]]) for jobs in ("1", "2"))
        self.row("Both papers, `-j 2`", two, "`-j 1`", one, "1.7")
        self.against_cadical("`find --game 7,7,5`", ["find", "--game=7,7,5"], "60 s")
        self.against_cadical("The cube", ["prove", ROOT / "proofs/large/quarto-cube.toml"], "120 s")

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
        subprocess.run([self.pairproof, "prove", "-q", "-o", self.scratch], capture_output=True, check=True)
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


def skip(name: str, reason: str) -> None:
    print(f"| {name} | skipped: {reason} | | | | |", flush=True)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    print("| Work | pairproof | Peer | Peer's cost | Times as fast | Goal |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) == 3 else 5, Path(scratch))
        bench.proving()
        bench.proofs()
        bench.hinted_proofs()


if __name__ == "__main__":
    main()
