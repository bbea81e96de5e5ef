"""`cuda-medic jobs`: the server's unfinished jobs."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from cuda_medic.server.store import JobStore, StoredJob

jobs = typer.Typer(no_args_is_help=True, help="See and retry the server's jobs, in CUDA_MEDIC_DATABASE_URL.")


@jobs.command("list")
def list_jobs(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False) -> None:
    """Show the jobs that are ready, running, waiting or parked, oldest first."""
    found = _with_store(lambda store: store.unfinished())
    if as_json:
        typer.echo(json.dumps([_as_json(job) for job in found], indent=2))
        return
    for job in found:
        due = f"  next {_moment(job.due_at)}" if job.due_at else ""
        received = _moment(job.ticket.received_at)
        typer.echo(f"{job.state:7}  {job.ticket.delivery}  {job.ticket.subject}  received {received}{due}")
        if job.reason:
            typer.echo(f"         {job.reason}")
    if not found:
        typer.echo("No unfinished jobs.")


@jobs.command()
def retry(
    delivery: Annotated[str | None, typer.Argument(help="The delivery of a parked or waiting job.")] = None,
    parked: Annotated[bool, typer.Option("--parked", help="Every parked job.")] = False,
) -> None:
    """Have the server run a job now."""
    if bool(delivery) == parked:
        raise typer.BadParameter("give either a delivery's id or --parked")
    retried = _with_store(lambda store: store.retry(delivery or None))
    for job in retried:
        typer.echo(f"Queued {job.ticket.delivery} for {job.ticket.subject}.")
    if delivery and not retried:
        typer.echo(f"cuda-medic: no parked or waiting job has the delivery {delivery!r}", err=True)
        raise typer.Exit(1)
    if not retried:
        typer.echo("No job is parked.")


def _with_store(work: "Callable[[JobStore], list[StoredJob]]") -> "list[StoredJob]":
    from contextlib import closing

    from cuda_medic.server.database import Database, DatabaseError, explained
    from cuda_medic.server.store import JobStore
    from cuda_medic.settings import SettingsError, load_database_url

    try:
        with closing(Database(load_database_url(), deadline=60)) as database, explained():
            database.require_tables()
            return work(JobStore(database))
    except SettingsError as error:
        typer.echo(f"cuda-medic: {error}", err=True)
    except DatabaseError as error:
        typer.echo(f"cuda-medic: cannot use the database (CUDA_MEDIC_DATABASE_URL): {error}", err=True)
    raise typer.Exit(2)


def _as_json(job: "StoredJob") -> dict[str, object]:
    return {
        "state": job.state,
        "delivery": job.ticket.delivery,
        "issue": job.ticket.subject,
        "received": _moment(job.ticket.received_at),
        "next": _moment(job.due_at) if job.due_at else None,
        "reason": job.reason or None,
    }


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
