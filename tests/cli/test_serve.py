import signal
import socket
import subprocess
import sys

import pytest

from tests.fake_github import shapes
from tests.fake_github.deliveries import request, sign


def test_with_no_app_it_says_what_to_do_and_accepts_nothing(start_server, cuda_issue, tmp_path):
    server = start_server(CUDA_MEDIC_APP_ID="", CUDA_MEDIC_PRIVATE_KEY="", CUDA_MEDIC_WEBHOOK_SECRET="")
    server.wait_for("Set CUDA_MEDIC_APP_ID")
    assert server.url.startswith("http://127.0.0.1:")
    assert "Set CUDA_MEDIC_APP_ID" in request("GET", f"{server.url}/").text
    assert request("GET", f"{server.url}/healthz").status == 200
    assert request("GET", f"{server.url}/readyz").status == 503
    assert server.metric("cuda_medic_database_up") == 0
    assert server.deliver(shapes.issue_event(cuda_issue)).status == 503
    assert server.deliver(b"{}", headers={"X-Hub-Signature-256": sign(b"{}", secret="")}).status == 503
    assert list(tmp_path.glob("*.sqlite")) == []


def test_with_half_an_app_it_names_what_is_missing(start_server):
    server = start_server(CUDA_MEDIC_WEBHOOK_SECRET="")
    assert server.exit_code() == 2
    assert server.log == "cuda-medic: the App is only half set up. Missing: CUDA_MEDIC_WEBHOOK_SECRET\n"


def test_a_port_in_use_is_named_and_the_database_left_alone(start_server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = start_server(port=port)
        assert server.exit_code() == 2
    assert server.log.startswith(f"cuda-medic: cannot listen on 127.0.0.1 port {port}: ")
    assert list(tmp_path.glob("*.sqlite")) == []


def test_a_file_that_is_no_database_is_named(start_server, tmp_path):
    (tmp_path / "notes.txt").write_text("These are notes. " * 20)
    server = start_server(CUDA_MEDIC_DATABASE_URL="sqlite:///notes.txt")
    assert server.exit_code() == 2
    assert server.log.endswith("(CUDA_MEDIC_DATABASE_URL): notes.txt: file is not a database\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_stops_it_cleanly(start_server):
    server = start_server()
    server.wait_for("listening on")
    server.process.send_signal(signal.SIGINT)
    assert server.exit_code() == 0
    assert "Traceback" not in server.log


def test_the_command_line_alone_loads_no_service_code():
    heavy = "aiohttp gidgethub dbos sqlalchemy cuda_medic.server cuda_medic.triage cuda_medic.github"
    script = "import sys, cuda_medic.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "cuda_medic.cli.serve" in loaded
    assert set(heavy.split()) & set(loaded) == set()
