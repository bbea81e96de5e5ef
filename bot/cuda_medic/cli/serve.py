"""`cuda-medic serve`."""

from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 3000,
) -> None:
    """Run the GitHub App. Settings come from the environment or .env."""
    from cuda_medic import server
    from cuda_medic.settings import SettingsError, load_app_settings

    try:
        server.serve(load_app_settings(), host, port)
    except (SettingsError, server.StartupError) as error:
        typer.echo(f"cuda-medic: {error}", err=True)
        raise typer.Exit(2) from None
