"""The `cuda-medic` command. Commands import what they need when they run, so that each starts fast."""

import typer

from cuda_medic.cli.check import check
from cuda_medic.cli.diagnose import diagnose
from cuda_medic.cli.init import init
from cuda_medic.cli.jobs import jobs
from cuda_medic.cli.receive import receive
from cuda_medic.cli.scan import scan
from cuda_medic.cli.serve import serve
from cuda_medic.cli.verify import verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Answers CUDA error reports: the cause, the fix for that machine, and the questions still open."""


app.command()(diagnose)
app.command()(check)
app.command()(init)
app.command()(scan)
app.command()(serve)
app.command()(verify)
app.add_typer(jobs, name="jobs")
app.command()(receive)
