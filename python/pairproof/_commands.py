"""A function for each command. `pairproof COMMAND --help` lists the options that it takes as keywords."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from ._errors import InputError, ToolError
from ._games import write_game
from ._names import is_collection
from ._options import checker_words, pairproof_words, path_word
from ._programs import Exit, Outcome, run
from ._results import Result

File = str | os.PathLike[str]
Sets = Iterable[Iterable[Hashable]]

STATUS = {Exit.SUCCESS: "proved", Exit.REFUTED: "refuted", Exit.UNKNOWN: "unknown"}


def find(
    game: File | Sets | None = None, *, graph: object = None, sets: File | Sets | None = None, **options: object
) -> Result:
    """Solves a game. The result has a `verdict`, or for a table `rows`.

    find("tictactoe 4x4", first="breaker", maker=["r2c2"], bias=(2, 1))
    find("domination", graph=G)          # of NetworkX or Sage; many graphs give a table
    find("build", pattern=H, graph=G)    # or find("build K3", graph=G)
    find("cram 2xn", n=range(2, 6))
    find(sets=[{1, 2}, {2, 3}])
    """
    return _survey("find", game, graph, sets, options)


def audit(
    game: File | Sets | None = None, *, graph: object = None, sets: File | Sets | None = None, **options: object
) -> Result:
    """Judges a strategy. The result has a `verdict`.

    The game is given as for `find`. But beside a game, `sets` is the strategy, as --sets is.
    """
    if game is None:
        return _survey("audit", None, graph, sets, options)
    return _survey("audit", game, graph, None, {**options, "sets": sets})


def census(game: File, *, graph: object = None, **options: object) -> Result:
    """Judges every mirror strategy of a game."""
    return _survey("census", game, graph, None, options)


def explain(
    file: File | None = None,
    *,
    game: File | Sets | None = None,
    graph: object = None,
    sets: File | Sets | None = None,
    **options: object,
) -> Result:
    """Finds a proof that is short enough to print, for a statement file or for a game as `find` takes it.

    explain(game="5,5,4").figures
    explain("quarto-main.toml", lines=4)    # a case analysis of its Quarto strategy
    """
    if file is None:
        return _survey("explain", game, graph, sets, options)
    if any(given is not None for given in (game, graph, sets)):
        raise InputError("explain takes a statement file or a game, but not both")
    return _with_evidence(options, lambda output: _ask("explain", [path_word(file)], options, output))


def prove(*files: File, **options: object) -> Result:
    """Proves or refutes what statement files claim. The `status` is "proved", "refuted" or "unknown"."""
    return _with_evidence(options, lambda output: _ask("prove", list(map(path_word, files)), options, output))


def claims(*files: File, **options: object) -> list[str]:
    """The names that `prove` takes as claim=."""
    return _text(["prove", "--list", *map(path_word, files), *pairproof_words(options)]).splitlines()


def encode(file: File, *, claim: str, **options: object) -> str:
    """The formula of a claim, as DIMACS."""
    return _text(["encode", path_word(file), *pairproof_words({**options, "claim": claim})])


def check(*evidence: File | Result, **options: object) -> Result:
    """Runs pairproof-check on a result, a folder, a certificate, or a formula and its proof.

    If the result's `verified` is False, its `error` says why.
    """
    outcome = run("pairproof-check", ["--json", *map(_evidence_word, evidence), *checker_words(options)])
    return Result(outcome.json(), int(outcome.exit))


def report(evidence: File | Result, output: File, **options: object) -> Result:
    """Checks evidence, and explains it in a .html or .tex file. The result has only the claims' `status`."""
    words = [_evidence_word(evidence), *pairproof_words({**options, "output": path_word(output)})]
    outcome = run("pairproof", ["report", *words])
    return Result({"status": STATUS[outcome.exit]}, int(outcome.exit))


def upgrade(*evidence: File, **options: object) -> None:
    """Rewrites the evidence of an earlier release, in place."""
    _text(["upgrade", *map(path_word, evidence), *pairproof_words(options)])


def _text(words: list[str]) -> str:
    outcome = run("pairproof", words)
    if outcome.exit != Exit.SUCCESS:
        raise ToolError(f"pairproof {words[0]} did not finish, and exited with {int(outcome.exit)}")
    return outcome.output


def _evidence_word(evidence: File | Result) -> str:
    if not isinstance(evidence, Result):
        return path_word(evidence)
    if evidence.folder is None:
        raise InputError("this result has no evidence")
    return str(evidence.folder)


def _survey(command: str, name: object, graph: object, lines: object, options: dict[str, object]) -> Result:
    if is_collection(name) and lines is None:
        name, lines = None, name
    with tempfile.TemporaryDirectory(prefix="pairproof-") as folder:
        game = write_game(Path(folder), name, graph, lines, options)
        given = {"game": game.text, **game.options}
        try:
            result = _with_evidence(options, lambda output: _ask(command, [], given, output, game.stdin))
        except InputError as error:
            raise InputError(str(error).replace(folder + os.sep, "")) from None  # the folder will be gone
    result.names = {text: cell for cell, text in game.cells.names.items()}
    return result


def _with_evidence(options: dict[str, object], work: Callable[[Path], Result]) -> Result:
    """Calls `work` with output=, or else with a folder that lasts as long as the result."""
    if options.get("output") is not None:
        return work(Path(path_word(options["output"])).absolute())
    folder = tempfile.mkdtemp(prefix="pairproof-")
    try:
        result = work(Path(folder))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    weakref.finalize(result, shutil.rmtree, folder, ignore_errors=True)
    return result


def _ask(
    command: str, operands: list[str], options: dict[str, object], output: Path, stdin: Path | None = None
) -> Result:
    words = [command, "--json", *operands, *pairproof_words({**options, "output": output})]
    outcome = run("pairproof", words, stdin)
    json = _answer(command, outcome)
    folder = output if command == "prove" else output / command
    has_evidence = bool(json.get("results") or json.get("rows")) and folder.exists()
    return Result(json, int(outcome.exit), folder if has_evidence else None)


def _answer(command: str, outcome: Outcome) -> dict[str, object]:
    """A budget that runs out early leaves only an error in the JSON, but that too is an unknown answer."""
    json = outcome.json()
    if outcome.exit == Exit.UNKNOWN and "error" in json:
        return {
            "status" if command == "prove" else "verdict": "unknown",
            "remark": json["error"],
            "results": [],
        }
    return json
