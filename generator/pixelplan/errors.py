"""Defines the errors that the command line turns into a message and an exit code."""


class PixelplanError(Exception):
    """A problem that the user can mend. The message says how."""

    exit_code = 1


class WrongCallError(PixelplanError):
    """The command names something that is not there, such as a project or a client."""

    exit_code = 2
