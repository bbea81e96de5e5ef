"""Printing text that others wrote, so that it stays text."""

import io
import sys
from typing import NoReturn

import typer
from rich.console import Console
from rich.text import Text


def open_console(*, stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")  # A Windows pipe cannot take every character of a log.
    return Console(highlight=False, stderr=stderr)


def plain(text: str, style: str = "") -> Text:
    """One line with nothing in it for rich, a terminal or a workflow runner to obey."""
    printable = "".join(each if each.isprintable() else " " for each in text)
    return Text(printable.replace("##[", "## ["), style)


def say(line: str, *, stderr: bool = False) -> None:
    open_console(stderr=stderr).print(plain(line), soft_wrap=True)


def warn(message: str) -> None:
    say(f"cuda-medic: {message}", stderr=True)


def fail(message: str, exit_code: int = 2) -> NoReturn:
    warn(message)
    raise typer.Exit(exit_code)
