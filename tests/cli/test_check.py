from cuda_medic.cli import app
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
