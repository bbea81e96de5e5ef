"""`cuda-medic receive`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from cuda_medic.triage import Plan

_MAX_EVENT_BYTES = 25 * 1024 * 1024  # GitHub sends nothing larger.


def receive(
    file: Annotated[Path, typer.Argument(metavar="EVENT.json", readable=False, help="The event's payload.")],
    event: Annotated[str, typer.Option(metavar="NAME", help="The event's name, such as issues.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print what would be written; write nothing.")] = False,
) -> None:
    """Handle one GitHub event with GITHUB_TOKEN, and exit. A dry run with no token works offline."""
    import asyncio

    from cuda_medic.github import GitHubError
    from cuda_medic.settings import SettingsError, load_token_settings
    from cuda_medic.triage import Ignored, MalformedEvent, decide, read_event, thread_in_event, triage_with_token

    payload = _read_payload(file)
    try:
        job = read_event(event, payload)
        settings = load_token_settings()
    except MalformedEvent as error:
        _fail(f"{file}: {error}")
    except SettingsError as error:
        _fail(str(error))
    if isinstance(job, Ignored):
        _say(f"Ignored: {job.reason}.")
        return
    assert job.issue is not None
    if settings is not None:
        try:
            plan = asyncio.run(triage_with_token(settings, job.issue, dry_run=dry_run))
        except GitHubError as error:
            _fail(str(error), exit_code=1)
    elif dry_run:
        plan = decide(thread_in_event(payload))
    else:
        _fail("set GITHUB_TOKEN to write to GitHub, or add --dry-run to see the answer")
    _say(f"{job.issue}: {plan.reason}.")
    _show_writes(plan, dry_run)


def _read_payload(file: Path) -> object:
    try:
        with file.open("rb") as stream:
            content = stream.read(_MAX_EVENT_BYTES + 1)
    except OSError as error:
        _fail(f"cannot read {file}: {error.strerror}")
    if len(content) > _MAX_EVENT_BYTES:
        _fail(f"{file} is over 25 MB, the most that GitHub sends")
    if not content.strip():
        _fail(f"{file} is empty")
    try:
        return json.loads(content)
    except UnicodeError:
        _fail(f"{file} is binary, not JSON")
    except (ValueError, RecursionError) as error:
        _fail(f"{file} is not JSON: {error}")


def _show_writes(plan: "Plan", dry_run: bool) -> None:
    from cuda_medic.triage import PostComment

    if not plan.writes:
        _say("Nothing to write.")
    for write in plan.writes:
        if isinstance(write, PostComment):
            _say("Would comment:" if dry_run else "Commented:")
            for line in write.body.splitlines():
                # The bar keeps a reporter's `::` from the start of a line, where a workflow runner would obey it.
                _say(f"| {line}".rstrip())
        else:
            _say(f"{'Would react' if dry_run else 'Reacted'} with :{write.content}:")


def _say(line: str, *, err: bool = False) -> None:
    """One line of plain text, with nothing in it for a terminal or a workflow runner to obey."""
    line = "".join(each if each.isprintable() else " " for each in line).replace("##[", "## [")
    encoding = (sys.stderr if err else sys.stdout).encoding
    typer.echo(line.encode(encoding, errors="replace").decode(encoding), err=err)


def _fail(message: str, exit_code: int = 2) -> NoReturn:
    _say(f"cuda-medic: {message}", err=True)
    raise typer.Exit(exit_code)
