"""Its work on a live server is in tests/server/test_jobs.py."""

import pytest
from cuda_medic.cli import app
from typer.testing import CliRunner

pytestmark = pytest.mark.usefixtures("no_settings")


def jobs(*arguments, **environment):
    result = CliRunner().invoke(app, ["jobs", *arguments], env=environment)
    return result.exit_code, result.output


def test_looking_creates_no_database(tmp_path):
    code, output = jobs("list")
    assert (code, "there is no cuda-medic.sqlite here" in output, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///empty", "has never used it"),
        ("sqlite:///notes", "not a database"),
        ("mysql://localhost/jobs", "must be sqlite:///PATH"),
        ("postgresql://127.0.0.1:port/jobs", "not an address"),
    ],
)
def test_a_wrong_database_is_named(tmp_path, url, cause):
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("These are notes. " * 20)
    code, output = jobs("list", CUDA_MEDIC_DATABASE_URL=url)
    assert (code, cause in output) == (2, True), output


@pytest.mark.parametrize("arguments", [[], ["some-delivery", "--parked"]])
def test_retry_needs_to_know_which(arguments):
    assert jobs("retry", *arguments)[0] == 2


def test_with_nothing_to_do_it_says_so(start_server):
    assert start_server().url
    assert jobs("list") == (0, "No unfinished jobs.\n")
    assert jobs("retry", "--parked") == (0, "No job is parked.\n")
    assert jobs("retry", "' OR 1=1") == (1, 'cuda-medic: no parked or waiting job has the delivery "\' OR 1=1"\n')
