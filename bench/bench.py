"""Measures each job beside its peer in the same run, and prints the figures for docs/results.md.

Usage: bench.py BIN [RUNS [PART...]]

A part is peers, alone, tuned or measured; the default is all. The last two are sets of games for the solver.
LRAT_CADICAL names a cadical that writes LRAT, if the one on PATH does not.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BASELINE = [ROOT / "bench/baseline" / f"{claim}.cnf" for claim in ("never-loses", "never-draws")]
UNSATISFIABLE = 20
UNKNOWN = 3
SECONDS_FOR_A_GAME = 60
SNAKY = "shape=XXXX./...XX"

# The solver's numbers may be chosen by these games.
TUNED = [
    *("6,9,5", "7,7,5", "7,8,5", "15,15,5", "19,19,8", "19,19,9", "128,128,8", "4^3", "4^4", "6^3", "10^4"),
    *(f"tictactoe 8x8 {SNAKY}", "tictactoe 9x9 shape=XXXX/.X..", "tictactoe 30x30 shape=XXXX/X..."),
    *("tictactoe 15x15 k=5 torus", "tictactoe 16x16 k=9 torus"),
    *("build K4 on K9", "build K4 on K10", "build K4 on K16", "total-domination on C5xC7", "hex 6x6"),
    *("9,10,5", "10,10,5", "progression 5 in 26", "progression 5 in 28"),
    *(f"{game} --ordinary" for game in ("5,5,4", "5,6,4", "4,8,4", "4,9,4", "4^3")),
]
# These are only ever measured. One that a change was made for moves to the list above.
MEASURED = [
    *("6,10,5", "12,17,5", "10,10,6", "27,33,8", "45,45,9", "tictactoe 4x5x6 k=4", "11^4"),
    *(f"tictactoe 7x9 {SNAKY}", "tictactoe 11x11 shape=XXX./..XX", "tictactoe 20x20 shape=XXX/X.X"),
    *("tictactoe 6x6 k=5 torus", "tictactoe 13x13 k=5 torus", "tictactoe 20x20 k=9 torus"),
    *("build C4 on K8", "build K4 on K13", "build K2,3 on K5,5", "domination on P7xP9", "hex 5x7"),
    *("total-domination on C7xC9", "progression 5 in 75", "progression 6 in 35"),
    *(f"{game} --ordinary" for game in ("6,6,4", "progression 5 in 22", "build K3 on K7")),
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


def run_command(command: Command, exit_codes: tuple[int, ...]) -> tuple[Cost, str]:
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode not in exit_codes:
        sys.exit(f"{command} exits with {done.returncode}:\n{done.stdout[-500:]}{done.stderr}")
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024), done.stdout


def run_once(work: Work) -> Cost:
    costs = [run_command(command, (work.exit_code,))[0] for command in work.commands]
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


class Bench:
    def __init__(self, programs: Path, runs: int, scratch: Path) -> None:
        self.pairproof = programs / "pairproof"
        self.checker = programs / "pairproof-check"
        self.runs = runs
        self.scratch = scratch
        self.cadical = Work([["cadical", "-q", formula] for formula in BASELINE], UNSATISFIABLE)

    def row(self, name: str, ours: Work, peer_name: str, peer: Work) -> None:
        """The two take turns, so that a change in the machine's load meets both."""
        if shutil.which(peer.program) is None:
            skip(name, f"there is no {peer.program}")
            return
        costs = [(run_once(ours), run_once(peer)) for _ in range(self.runs)]
        mine, theirs = median([cost for cost, _ in costs]), median([cost for _, cost in costs])
        ratio = theirs.seconds / mine.seconds
        cells(name, mine, peer_name, theirs, f"{ratio:.2f}")

    def cost(self, work: Work) -> Cost:
        return median([run_once(work) for _ in range(self.runs)])

    def peers(self) -> None:
        heading("Work", "pairproof", "Peer", "Peer's cost", "Times as fast")
        theorem: Command = [self.pairproof, "prove", ROOT / "proofs/quarto-main.toml"]
        theorem += ["--claim=never-loses", "--claim=never-draws"]
        self.row("`never-loses` and `never-draws`", Work([theorem]), "`cadical`", self.cadical)
        self.proofs()
        self.hinted_proofs()
        self.threads("Both papers", ["prove", "--papers"])
        self.threads("`find`: 7,8,5", ["find", "--game=7,8,5"])
        self.threads("`find`: the ordinary 4^3", ["find", "--ordinary", "--game=4^3"])

    def threads(self, name: str, arguments: Command) -> None:
        one, two = (Work([[self.pairproof, *arguments, "-j", jobs]]) for jobs in ("1", "2"))
        self.row(f"{name}, `-j 2`", two, "`-j 1`", one)

    def alone(self) -> None:
        heading("Work", "pairproof")
        jobs: list[tuple[str, Command]] = [
            ("Both papers, every step", ["prove", "--papers"]),
            ("Audit of the median safe class", self.median_audit()),
            ("Audit of 200 disjoint pairs", self.audit_of_pairs(200)),
            ("The standard census", ["census", "--game=quarto"]),
            ("The cube", ["prove", ROOT / "proofs/large/quarto-cube.toml"]),
        ]
        for file in sorted(ROOT.glob("proofs/families/*.toml")):
            jobs.append((f"`{file.name}`", ["prove", file]))
        for name, arguments in jobs:
            cells(name, self.cost(Work([[self.pairproof, *arguments]])))

    def solver(self, games: list[str]) -> None:
        heading("`find`", "Verdict", "Found and checked", "Checked again", "Evidence")
        folder = self.scratch / "game"
        for game in games:
            name, _, option = game.partition(" --")
            find: Command = [self.pairproof, "find", "--game", name, *([f"--{option}"] if option else [])]
            find += ["-o", folder, f"--timeout={SECONDS_FOR_A_GAME}", "--json"]
            costs = []
            for _ in range(self.runs):
                shutil.rmtree(folder, ignore_errors=True)  # or it would take the last run's proof
                cost, output = run_command(find, (0, UNKNOWN))
                costs.append(cost)
                verdict = json.loads(output)["verdict"]
                if verdict == "unknown":
                    cells(f"`{game}`", verdict, cost, "", "")
                    break
            else:
                checked = self.cost(Work([[self.checker, folder]]))
                size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
                cells(f"`{game}`", verdict, median(costs), checked, f"{size / 1e6:.2f} MB")

    def audit_of_pairs(self, pairs: int) -> Command:
        """One diagram answers every opening, by a symmetry, in a game of disjoint pairs in no order."""
        names = [f"v{number}" for number in range(2 * pairs)]
        order = random.Random(1).sample(names, len(names))
        lines = [f"{a} {b}" for a, b in zip(order[::2], order[1::2], strict=True)]
        game, diagram = self.scratch / "pairs.txt", self.scratch / "diagram.txt"
        game.write_text("\n".join([f"cells: {' '.join(names)}", *lines]))
        diagram.write_text(f"{order[0]}=X {order[1]}=O " + " ".join(f"({line})" for line in lines[1:]))
        return ["audit", "--game", game, "--diagrams", diagram]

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

    def checking(self, name: str, pairs: list[Command], peer: list[str]) -> None:
        if not pairs:
            skip(name, "no cadical on PATH writes these proofs")
            return
        theirs = Work(
            [[peer[0], *pair, *peer[1:]] for pair in pairs], UNSATISFIABLE if peer[0] == "lrat-trim" else 0
        )
        self.row(name, Work([[self.checker, *pair] for pair in pairs]), f"`{' '.join(peer)}`", theirs)

    def proofs(self) -> None:
        subprocess.run(
            [self.pairproof, "prove", "--papers", "-q", "-o", self.scratch], capture_output=True, check=True
        )
        ours: list[Command] = [[cnf, cnf.with_suffix(".drat")] for cnf in sorted(self.scratch.glob("*/*.cnf"))]
        for name, pairs in (
            ("the baseline", self.solve_baseline("drat", ["--no-binary"])),
            ("the papers", ours),
        ):
            self.checking(f"DRAT of {name}", pairs, ["drat-trim", "-f"])
            self.checking(f"DRAT of {name}", pairs, ["drat-trim"])

    def hinted_proofs(self) -> None:
        for name, options in (("text", ["--lrat", "--no-binary"]), ("binary", ["--lrat"])):
            pairs = self.solve_baseline("lrat", options)
            self.checking(f"LRAT of the baseline, {name}", pairs, ["lrat-trim"])
            self.checking(f"LRAT of the baseline, {name}", pairs, ["lrat-trim", "--forward"])


def cells(*texts: object) -> None:
    print("| " + " | ".join(map(str, texts)) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    cells(*names)
    print("|---" * len(names) + "|")


def skip(name: str, reason: str) -> None:
    cells(name, f"skipped: {reason}", "", "", "")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 3, Path(scratch))
        parts: dict[str, Callable[[], None]] = {
            "peers": bench.peers,
            "alone": bench.alone,
            "tuned": lambda: bench.solver(TUNED),
            "measured": lambda: bench.solver(MEASURED),
        }
        chosen = sys.argv[3:] or list(parts)
        if not set(chosen) <= set(parts):
            sys.exit(__doc__)
        for part in chosen:
            parts[part]()


if __name__ == "__main__":
    main()
