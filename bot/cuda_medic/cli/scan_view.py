"""A scan for a person at a terminal: its progress, and its summary."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn
from rich.table import Table

from cuda_medic.cli.terminal import open_console, plain
from cuda_medic.scan.summary import Summary

_Item = TypeVar("_Item")
_ROWS = 8
_BAR_WIDTH = 24


class ProgressBars:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._tasks: dict[str, TaskID] = {}

    def show(self, step: str, done: int, total: int) -> None:
        if step not in self._tasks:
            self._tasks[step] = self._progress.add_task(step)
        self._progress.update(self._tasks[step], completed=done, total=total)

    def track(self, step: str, items: Iterable[_Item], total: int) -> Iterator[_Item]:
        for done, item in enumerate(items, start=1):
            self.show(step, done, total)
            yield item

    def announce_wait(self, error: Exception, seconds: float) -> None:
        note = f"{error}. Going on in {seconds:.0f} s; Ctrl+C reports what has been read."
        self._progress.console.print(plain(note, "yellow"), soft_wrap=True)


@contextmanager
def progress_bars() -> Iterator[ProgressBars]:
    """On standard error, and only where that is a terminal."""
    console = open_console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        yield ProgressBars(progress)


def show_summary(summary: Summary, html: Path | None) -> None:
    console = open_console()
    headline = (
        f"{summary.source}: the bot would answer {summary.issues_answered:,} of {len(summary.past.threads):,} issues."
    )
    console.print(plain(headline, "bold"), soft_wrap=True)
    for reason, count in summary.held_back:
        console.print(plain(f"{count:,} more with an error would get no comment: {reason}."), soft_wrap=True)
    bar = "#" if console.options.ascii_only else "█"
    for title, counts in (("Commonest errors", summary.errors), ("Commonest causes", summary.causes)):
        rows = [(f"{count:,}", name, bar * max(1, _BAR_WIDTH * count // counts[0][1])) for name, count in counts]
        _table(console, title, rows)
    votes = [
        (f"{each.comments:,}", each.playbook, f"{each.thumbs_up:,} up, {each.thumbs_down:,} down")
        for each in summary.feedback
    ]
    _table(console, "Comments that it did post", votes)
    _table(
        console, "Only the catch-all matched", [(f"{len(each.issues):,}", each.example) for each in summary.catch_all]
    )
    if summary.posted or summary.catch_all:
        place = f"are in {html}" if html else "come with --html FILE"
        console.print("", plain(f"Each comment, and drafts of playbooks, {place}.", "dim"), sep="\n", soft_wrap=True)


def _table(console: Console, title: str, rows: Sequence[Sequence[str]]) -> None:
    if not rows:
        return
    table = Table(box=None, show_header=False)
    table.add_column(justify="right", no_wrap=True, min_width=5)
    for row in rows[:_ROWS]:
        table.add_row(*(plain(cell, "green" if position == 2 else "") for position, cell in enumerate(row)))
    if rows[_ROWS:]:
        table.add_row("", plain(f"and {len(rows) - _ROWS:,} more", "dim"))
    console.print("", plain(title, "bold"), table, sep="\n")
