"""What is raised. An unknown or refuted claim is a result, and no error."""


class Error(Exception):
    """The base of the errors of this package."""

    __module__ = "pairproof"


class InputError(Error, ValueError):
    """Bad usage or input."""

    __module__ = "pairproof"


class ToolError(Error, RuntimeError):
    """The program failed, was killed, or is not installed."""

    __module__ = "pairproof"
