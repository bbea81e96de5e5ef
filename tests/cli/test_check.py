import json
from pathlib import Path

import pytest
from cuda_medic.cli import app
from cuda_medic.cli.config_files import read_config
from cuda_medic.diagnosis.config_schema import Settings
from typer.testing import CliRunner


def check(tmp_path, source):
    file = tmp_path / ".github" / "cuda-medic.yml"
    file.parent.mkdir()
    file.write_text(source)
    return CliRunner().invoke(app, ["check", str(tmp_path)]), file


def test_a_sound_config_passes(tmp_path):
    result, _ = check(tmp_path, "playbooks: [{id: a, match: boom, summary: It broke., examples: {match: boom}}]")
    assert result.exit_code == 0


def test_a_mistake_gets_its_file_and_line(tmp_path):
    result, file = check(tmp_path, "playbooks:\n- {id: a, match: boom, summary: '{{ gpuu }}'}")
    assert (result.exit_code, result.stdout) == (1, f"{file}:2: unknown placeholder 'gpuu'; did you mean 'gpu'?\n")


@pytest.mark.parametrize("path", [".", ".github", ".github/cuda-medic.yaml", ".github/cuda-medic/more.yml"])
def test_any_of_the_files_leads_to_all(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    Path(".github/cuda-medic").mkdir(parents=True)
    Path(".github/cuda-medic.yaml").write_text("disable: oom-shortge")
    Path(".github/cuda-medic/more.yml").write_text("mode: off")
    lines = CliRunner().invoke(app, ["check", path]).stdout.splitlines()
    assert [line.partition(":1: ")[2][:22] for line in lines] == ["unknown playbook or si", "unknown key 'mode'"]


def test_a_folder_without_a_config_is_told_of_init(tmp_path):
    result = CliRunner().invoke(app, ["check", str(tmp_path)])
    assert (result.exit_code, "cuda-medic init" in result.stderr) == (2, True)


def test_init_writes_the_defaults_and_overwrites_nothing(tmp_path):
    assert CliRunner().invoke(app, ["init", str(tmp_path)]).exit_code == 0
    assert read_config(tmp_path).settings.model_dump() == Settings().model_dump()
    file = tmp_path / ".github" / "cuda-medic.yml"
    file.write_text("mode: off")
    assert (CliRunner().invoke(app, ["init", str(tmp_path)]).exit_code, file.read_text()) == (2, "mode: off")


@pytest.mark.parametrize(
    ("source", "responds"),
    [("footer: Hi", True), ("mode: off", False), ("ignore: {labels: rfc}", False), ("ignore: {authors: kay}", False)],
)
def test_diagnose_honours_the_config(tmp_path, source, responds):
    _, file = check(tmp_path, source)
    issue = {"body": "RuntimeError: CUDA out of memory.", "user": {"login": "kay"}, "labels": [{"name": "rfc"}]}
    result = CliRunner().invoke(app, ["diagnose", "-", "--json", "--config", str(file)], input=json.dumps(issue))
    assert json.loads(result.stdout)["respond"] is responds
