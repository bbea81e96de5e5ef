"""`cuda-medic check`: validates playbooks and runs their examples."""

from pathlib import Path
from typing import Annotated

import typer


def check(
    path: Annotated[
        Path | None, typer.Argument(help="A config file, or a repository that has one. Default: this folder.")
    ] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the config's JSON Schema instead.")] = False,
) -> None:
    """Validate a repository's config, else the built-in playbooks, and run their examples. Exits 1 on a mistake."""
    import json

    from cuda_medic.cli.config_files import has_config, read_config
    from cuda_medic.cli.inputs import InputError
    from cuda_medic.diagnosis.checks import check_built_in, check_config
    from cuda_medic.diagnosis.json_schema import config_schema
    from cuda_medic.diagnosis.library import built_in
    from cuda_medic.diagnosis.yaml_files import ProblemsError

    if schema:
        typer.echo(json.dumps(config_schema(), indent=2))
        return
    try:
        if path or has_config(Path()):
            config = read_config(path or Path())
            count = len(config.own)
            problems, checked = check_config(config), f"the config and its {count} playbook{'' if count == 1 else 's'}"
        else:
            problems, checked = check_built_in(), f"{len(built_in().playbooks)} built-in playbooks"
    except ProblemsError as error:
        problems = error.problems
    except InputError as error:
        typer.echo(f"cuda-medic: {error}", err=True)
        raise typer.Exit(2) from None
    typer.echo("\n".join(map(str, problems)) or f"No mistakes in {checked}.")
    raise typer.Exit(1 if problems else 0)
