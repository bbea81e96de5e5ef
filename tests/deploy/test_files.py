"""deploy/, as far as it can be tested without a container engine or a running systemd."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.deploy.needs import ROOT, installs
from tests.fake_github import shapes
from tests.fake_github.deliveries import deliver, request
from tests.server.serving import COMMAND, app_settings, is_setting, wait_until

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")


def stages(prefix):
    """Each stage's instructions, with the install's folder moved to `prefix`."""
    text = (ROOT / "deploy" / "Dockerfile").read_text("utf-8").replace("\\\n", "").replace("/opt/cuda-medic", prefix)
    return [re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE) for stage in re.split(r"(?m)^(?=FROM )", text)[1:]]


def replay(instructions, folder, environment):
    sent = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text("utf-8"), re.MULTILINE)
    for keyword, rest in instructions:
        if keyword == "COPY":
            *sources, target = rest.split()
            for source in sources:
                assert source in sent, f".dockerignore keeps {source} from the build"
                (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, folder / target)
        elif keyword == "RUN":
            subprocess.run(["sh", "-c", rest], cwd=folder, env=environment, check=True)
        else:
            assert keyword in ("FROM", "WORKDIR"), f"{keyword} is not replayed"


@installs
def test_the_dockerfiles_install_gives_a_healthy_server_that_answers(tmp_path, github, private_key, cuda_issue):
    source, data, tools = (tmp_path / name for name in ("src", "data", "tools"))
    for folder in (source, data, tools):
        folder.mkdir()
    (tools / "python").symlink_to(sys._base_executable)
    environment = {name: value for name, value in os.environ.items() if not is_setting(name) and name != "PYTHONPATH"}
    environment["PATH"] = f"{tools}:{os.defpath}"
    build, final = stages(str(tmp_path / "installed"))
    replay(build, source, environment)
    shutil.rmtree(source)

    image = dict(final)
    environment["PATH"] = image["ENV"].removeprefix("PATH=").replace("$PATH", environment["PATH"])
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = str(unused.getsockname()[1])
    command = json.loads(image["CMD"].replace("0.0.0.0", "127.0.0.1").replace(image["EXPOSE"], port))
    health_check = json.loads(image["HEALTHCHECK"].partition("CMD")[2].replace(image["EXPOSE"], port))

    def is_healthy():
        return subprocess.run(health_check, env=environment, capture_output=True).returncode == 0

    assert not is_healthy()
    with subprocess.Popen(command, cwd=data, env=environment | app_settings(github, private_key)) as server:
        try:
            wait_until(lambda: server.poll() is not None or is_healthy())
            url = f"http://127.0.0.1:{port}"
            assert deliver(f"{url}/webhook", shapes.issue_event(cuda_issue)).status == 202
            assert "error=out-of-memory" in wait_until(lambda: cuda_issue.comments)[0].body
            form = {"Content-Type": "application/x-www-form-urlencoded"}
            assert "would comment" in request("POST", f"{url}/", "log=CUDA+error:+out+of+memory", form).text
            assert request("GET", f"{url}/static/base.css").status == 200
            # It reads app.yml, which has to be in the wheel.
            settings = environment | app_settings(github, private_key)
            assert (
                b"issues: write" in subprocess.run(["cuda-medic", "verify"], env=settings, capture_output=True).stdout
            )
        finally:
            server.terminate()
    assert server.returncode == 0
    assert (data / "cuda-medic.sqlite").exists()


def test_the_image_runs_as_the_user_who_owns_its_volume():
    image = dict(stages("/opt/cuda-medic")[-1])
    assert int(image["USER"]) != 0
    assert image["VOLUME"] == image["WORKDIR"]
    assert re.search(rf"useradd --uid {image['USER']} .* (\w+) +&& install -d -o \1 .*{image['VOLUME']}$", image["RUN"])


def analyze(tmp_path, *arguments, change=("", "")):
    unit = (ROOT / "deploy" / "cuda-medic.service").read_text("utf-8")
    file = Path(tmp_path, "cuda-medic.service")
    file.write_text(unit.replace("/opt/cuda-medic/bin/cuda-medic", f'"{COMMAND}"').replace(*change))
    done = subprocess.run(["systemd-analyze", *arguments, file], capture_output=True, text=True)
    # A setting that systemd does not know gets a line, and the status 0. Other lines are about this machine's units.
    return done.returncode, [line for line in done.stderr.splitlines() if "cuda-medic" in line]


@needs_systemd
def test_systemd_accepts_the_unit(tmp_path):
    assert analyze(tmp_path, "verify") == (0, [])
    assert analyze(tmp_path, "verify", change=("ProtectHome", "ProtectHouse")) != (0, [])


@needs_systemd
def test_systemd_rates_the_unit_as_well_confined(tmp_path):
    rating = ("security", "--offline=true", "--threshold=20")
    assert analyze(tmp_path, *rating)[0] == 0
    assert analyze(tmp_path, *rating, change=("CapabilityBoundingSet=", ""))[0] != 0
