"""Runs pairproof, which proves claims about games with evidence that a small checker replays.

Options are keyword arguments, and JSON keys are attributes:

    answer = pairproof.find("domination", graph=networkx.petersen_graph(), fewest=True)
    answer.verdict, answer.stones

This package knows the rules of no game. Every answer comes from the programs.
"""

from ._commands import audit, census, check, claims, encode, explain, find, prove, report, upgrade
from ._errors import Error, InputError, ToolError
from ._results import Record, Result

__version__ = "1.0.0"

__all__ = [
    "Error",
    "InputError",
    "Record",
    "Result",
    "ToolError",
    "audit",
    "census",
    "check",
    "claims",
    "encode",
    "explain",
    "find",
    "prove",
    "report",
    "upgrade",
]
