"""`cuda-medic receive`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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

    from cuda_medic.cli.terminal import fail, say
    from cuda_medic.github import GitHubError
    from cuda_medic.settings import SettingsError, load_token_settings
    from cuda_medic.triage import Ignored, MalformedEvent, decide, read_event, run_with_token, thread_in_event

    payload = _read_payload(file)
    try:
        job = read_event(event, payload)
        settings = load_token_settings()
    except MalformedEvent as error:
        fail(f"{file}: {error}")
    except SettingsError as error:
        fail(str(error))
    if isinstance(job, Ignored):
        say(f"Ignored: {job.reason}.")
        return
    if settings is not None:
        try:
            plan = asyncio.run(run_with_token(settings, job, dry_run=dry_run))
        except GitHubError as error:
            fail(str(error), exit_code=1)
    elif job.commit is not None:
        fail("a push holds no files: set GITHUB_TOKEN, or run `cuda-medic check` in a checkout")
    elif dry_run:
        plan = decide(thread_in_event(event, payload), job)
    else:
        fail("set GITHUB_TOKEN to write to GitHub, or add --dry-run to see the answer")
    say(f"{job.subject}: {plan.reason}.")
    _show_writes(plan, dry_run)


def _read_payload(file: Path) -> object:
    from cuda_medic.cli.terminal import fail

    try:
        with file.open("rb") as stream:
            content = stream.read(_MAX_EVENT_BYTES + 1)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    if len(content) > _MAX_EVENT_BYTES:
        fail(f"{file} is over 25 MB, the most that GitHub sends")
    if not content.strip():
        fail(f"{file} is empty")
    try:
        return json.loads(content)
    except UnicodeError:
        fail(f"{file} is binary, not JSON")
    except (ValueError, RecursionError) as error:
        fail(f"{file} is not JSON: {error}")


def _show_writes(plan: "Plan", dry_run: bool) -> None:
    from cuda_medic.cli.terminal import say
    from cuda_medic.triage import AddLabels, AddReaction, EditComment, PostComment, RemoveLabel, ReportCheck

    if not plan.writes:
        say("Nothing to write.")
    for write in plan.writes:
        lines: Sequence[str] = ()
        match write:
            case PostComment(body):
                would, did, what, lines = "comment", "Commented", ":", body.splitlines()
            case EditComment(comment_id, body):
                would, did, what, lines = "edit", "Edited", f" comment {comment_id}:", body.splitlines()
            case AddReaction(content, comment_id):
                would, did = "react", "Reacted"
                what = (f" to comment {comment_id}" if comment_id else "") + f" with :{content}:"
            case AddLabels(names):
                would, did, what = "label", "Labelled", f" it {', '.join(names)}"
            case RemoveLabel(name):
                would, did, what = "remove", "Removed", f" the label {name}"
            case ReportCheck(conclusion, problems):
                would, did, what, lines = "report", "Reported", f" a check run: {conclusion}", problems
        say(f"Would {would}{what}" if dry_run else did + what)
        for line in lines:
            # The bar keeps a reporter's `::` from the start of a line, where a workflow runner would obey it.
            say(f"| {line}".rstrip())
