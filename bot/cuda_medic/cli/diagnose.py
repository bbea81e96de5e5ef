"""`cuda-medic diagnose`: one report, or a list of issues, with no network."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from cuda_medic.diagnosis import Config


def diagnose(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A log, notebook, archive or screenshot, or an issue as text or JSON; - is standard input.",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    as_lines: Annotated[
        bool, typer.Option("--jsonl", help="Read one JSON issue a line and print one result a line.")
    ] = False,
    config: Annotated[str | None, typer.Option(metavar="FILE", help="A repository's cuda-medic.yml.")] = None,
) -> None:
    """Diagnose a report offline. Exits 0 with or without a finding, and 2 for input that it cannot use."""
    from cuda_medic.cli import inputs
    from cuda_medic.cli.config_files import read_config
    from cuda_medic.diagnosis.yaml_files import ProblemsError

    try:
        if as_json and as_lines:
            raise inputs.InputError("give either --json or --jsonl, not both")
        settings = read_config(Path(config)) if config else None
        for problem in settings.problems if settings else ():
            typer.echo(f"{problem} (skipped)", err=True)
        if as_lines:
            for line in inputs.read_text(file, inputs.MAX_LIST_BYTES).rstrip().split("\n"):
                typer.echo(json.dumps(_result_of_line(line, settings)))
        else:
            _diagnose_one(file, settings, as_json=as_json)
    except (inputs.InputError, ProblemsError) as error:
        typer.echo(f"cuda-medic: {error}", err=True)
        raise typer.Exit(2) from None


def _diagnose_one(file: str, config: "Config | None", *, as_json: bool) -> None:
    from cuda_medic.cli.report_files import read_issue

    result = read_issue(file, config).diagnose(config)
    if as_json:
        typer.echo(json.dumps(result.to_json(), indent=2))
    else:
        from cuda_medic.cli.terminal_view import show

        show(result)


def _result_of_line(line: str, config: "Config | None") -> dict[str, Any]:
    from cuda_medic.cli.inputs import InputError, parse_issue_line

    try:
        return parse_issue_line(line).diagnose(config).to_json()
    except InputError as error:
        return {"error": str(error)}
