"""`cuda-medic verify`."""

import typer

_STYLES = {"ok": "green", "warning": "yellow", "fault": "bold red", "skipped": "dim"}
_NO_APP = "no App is set up. Run `cuda-medic serve` and open the link that it prints, or run this where its .env is"


def verify() -> None:
    """Test the App's set-up, and say how to mend each fault. Exits 1 on a fault, and 2 for unusable settings."""
    import asyncio

    from rich.text import Text

    from cuda_medic.app_setup.verify import verify as run_checks
    from cuda_medic.cli.terminal import fail, open_console, plain
    from cuda_medic.settings import AppSettings, SettingsError, load_app_settings

    console = open_console()

    async def count_faults(settings: AppSettings) -> int:
        faults = 0
        async for finding in run_checks(settings):
            faults += finding.level == "fault"
            level = Text(f"{finding.level:8}", _STYLES[finding.level])
            # Not wrapped, so that an address can be clicked.
            console.print(level, Text(f"{finding.subject:14}", "bold"), plain(finding.text), soft_wrap=True)
            if finding.remedy:
                console.print(" " * 23, plain(f"To mend: {finding.remedy}"), soft_wrap=True)
        return faults

    try:
        settings = load_app_settings()
    except SettingsError as error:
        fail(str(error))
    if settings is None:
        fail(_NO_APP)
    faults = asyncio.run(count_faults(settings))
    console.print(f"\n{faults} {'fault' if faults == 1 else 'faults'} to mend." if faults else "\nNo faults.")
    raise typer.Exit(1 if faults else 0)
