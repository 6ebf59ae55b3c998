"""Finds a program and runs it, without a shell."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any, TextIO

from ._errors import InputError, ToolError

PLACE_IN_TREE = ("lib", "python3", "dist-packages", "pairproof")  # as in cmake/install.cmake
SECONDS_BETWEEN_NOTES = 0.2
SECONDS_TO_STOP = 5


class Exit(IntEnum):
    SUCCESS = 0
    REFUTED = 1
    BAD_INPUT = 2
    UNKNOWN = 3


@dataclass(frozen=True)
class Outcome:
    exit: Exit
    output: str

    def json(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.output))
        except (TypeError, ValueError):
            raise ToolError(f"the program printed no JSON object, but {self.output[:200]!r}") from None


def locate(program: str) -> Path:
    """The program of the tree in which this package is installed, or else the one on PATH."""
    package = Path(__file__).resolve().parent
    if package.parts[-len(PLACE_IN_TREE) :] == PLACE_IN_TREE:
        tree = package.parents[len(PLACE_IN_TREE) - 1]
        if (tree / "bin" / "pairproof").is_file():
            return tree / "bin" / program
    found = shutil.which("pairproof")
    if found is None:
        raise ToolError(
            "the program pairproof is not on PATH, and pip installs only this package. Install pairproof's "
            ".deb, or run `make -f Makefile.proofs` in its source folder and add build/bin to PATH"
        )
    return Path(found).resolve().with_name(program)  # the checker that pairproof itself would use


def run(program: str, words: list[str], stdin: Path | None = None) -> Outcome:
    """Passes the program's notes on to sys.stderr. Raises if the input was bad, or the program failed."""
    if any("\0" in word for word in words):
        raise InputError("an argument has a null character")
    # A notebook shows only what goes through sys.stderr, so the child cannot just inherit the stream.
    with (
        open(stdin or os.devnull, "rb") as source,
        tempfile.NamedTemporaryFile(prefix="pairproof-") as log,
        open(log.name, encoding="utf-8", errors="replace") as notes,
    ):
        try:
            child = subprocess.Popen(
                [locate(program), *words], stdin=source, stdout=subprocess.PIPE, stderr=log
            )
        except OSError as error:
            raise ToolError(f"cannot run {program}: {error}") from error
        with child:
            output = _wait(child, notes)
        last_notes = notes.read()

    if child.returncode in (Exit.SUCCESS, Exit.REFUTED, Exit.UNKNOWN):
        sys.stderr.write(last_notes)
        return Outcome(Exit(child.returncode), output)
    earlier, message = _split_off_error(last_notes, output)
    sys.stderr.write(earlier)
    if child.returncode == Exit.BAD_INPUT:
        raise InputError(message)
    if child.returncode < 0:
        raise ToolError(f"{program} was killed by signal {-child.returncode}. {message}".strip())
    raise ToolError(message or f"{program} exited with {child.returncode}")


def _wait(child: "subprocess.Popen[bytes]", notes: TextIO) -> str:
    try:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return child.communicate(timeout=SECONDS_BETWEEN_NOTES)[0].decode(errors="replace")
            sys.stderr.write(notes.read())
            sys.stderr.flush()
    except BaseException:
        _stop(child)  # an interrupt may have reached only Python
        raise


def _stop(child: "subprocess.Popen[bytes]") -> None:
    """Asks first, so that the program stops its checker and removes its temporary files."""
    child.terminate()
    try:
        with suppress(subprocess.TimeoutExpired):
            child.communicate(timeout=SECONDS_TO_STOP)
    finally:
        child.kill()
        child.wait()


def _split_off_error(notes: str, output: str) -> tuple[str, str]:
    """The notes before the error, and its message. With --json, a program prints that on both streams."""
    try:
        message = str(json.loads(output)["error"])
    except (KeyError, TypeError, ValueError):
        return "", notes.removeprefix("pairproof: ").strip()
    return notes.removesuffix(message + "\n").removesuffix("pairproof: "), message
