"""`cuda-medic verify` against the fake GitHub and a real server: each fault is found, and comes with its remedy."""

import re
import socket
import time
from email.utils import formatdate

import pytest
from cuda_medic.cli import app
from typer.testing import CliRunner

from tests.fake_github import Account, Fault
from tests.fake_github.hook import Attempt
from tests.server.serving import app_settings


@pytest.fixture
def verify(github, repository, private_key, shared_server, no_settings):
    """Starts from a set-up with nothing wrong. Gives the exit code, and what was not ok by level and subject."""
    github.registration.webhook = f"{shared_server.url}/webhook"
    record_delivery(github, 202)

    def run(**changes):
        result = CliRunner().invoke(app, ["verify"], env=app_settings(github, private_key) | changes)
        found = re.findall(r"(?m)^(fault|warning) +(\w+) +(.*\n +To mend: .*)", result.stdout)
        return result.exit_code, {f"{level} {subject}": text for level, subject, text in found}, result.output

    return run


@pytest.fixture
def closed_port():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{taken.getsockname()[1]}"


def record_delivery(github, status, event="issues", guid=None):
    number = len(github.hook.attempts)
    github.hook.attempts.append(Attempt(number, guid or f"guid-{number}", event, {}, status))


def assert_only(result, exit_code, name, *phrases):
    assert (result[0], list(result[1])) == (exit_code, [name]), result[2]
    for phrase in phrases:
        assert phrase in result[1][name]


def test_a_good_set_up_passes_every_check_and_nothing_is_changed(verify, github):
    record_delivery(github, 503, "ping")
    exit_code, _, output = verify()
    assert exit_code == 0
    subjects = "clock key permissions events installations webhook deliveries"
    assert re.findall(r"(?m)^ok +(\w+)", output) == subjects.split()
    assert {each.method for each in github.exchanges} == {"GET"}


def test_a_wrong_key_or_app_id(verify, wrong_private_key):
    assert_only(verify(CUDA_MEDIC_PRIVATE_KEY=wrong_private_key), 1, "fault key", "401", "Generate a private key")
    assert_only(verify(CUDA_MEDIC_APP_ID="7"), 1, "fault key", "Set CUDA_MEDIC_APP_ID")


def test_a_wrong_clock_is_not_blamed_on_the_key(verify, github):
    date = {"Date": formatdate(time.time() - 7200, usegmt=True)}
    github.inject(Fault("GET", "/app", 401, {"message": "'Issued at' claim is in the future"}, date, times=2))
    exit_code, found, _ = verify()
    assert exit_code == 1
    assert "s ahead of GitHub's" in found["fault clock"] and "timedatectl" in found["fault clock"]
    assert "Mend the clock first" in found["fault key"]


def test_a_missing_permission_or_event_links_to_the_owners_page(verify, github):
    registration = github.registration
    registration.owner = Account("my-lab", "Organization")
    page = f"{registration.site}/organizations/my-lab/settings/apps/{github.app_slug}/permissions"
    registration.permissions["issues"] = "read"
    assert_only(verify(), 1, "fault permissions", "lacks issues: write.", page)
    registration.permissions["issues"] = "write"
    registration.events.remove("issue_comment")
    assert_only(verify(), 1, "fault events", "does not hear issue_comment.", page)


def test_a_permission_too_many_is_a_warning(verify, github, repository):
    github.registration.permissions["contents"] = repository.installation.permissions["contents"] = "write"
    assert_only(verify(), 0, "warning permissions", "contents: write")


def test_installations_that_wait_are_suspended_or_missing(verify, github, repository):
    del repository.installation.permissions["checks"]
    assert_only(verify(), 1, "fault installations", "waits for approval of checks: write", "/settings/installations/")
    repository.installation.suspended = True
    working = github.add_repository("other/project")
    assert_only(verify(), 0, "warning installations", "That of lab is suspended")
    repository.installation.deleted = working.installation.deleted = True
    assert_only(verify(), 1, "fault installations", "installed nowhere", "/installations/new")


def test_faults_of_the_webhook(verify, github, shared_server, closed_port):
    registration = github.registration
    assert_only(verify(CUDA_MEDIC_WEBHOOK_SECRET="another"), 1, "fault webhook", "answers 401", "the same")
    registration.insecure_ssl = "1"
    assert_only(verify(), 0, "warning webhook", "Enable SSL verification")
    registration.insecure_ssl = "0"
    for address, phrases in (
        (f"{shared_server.url}/hook", ("answers 404", "path /webhook")),
        (f"{closed_port}/webhook", ("gives no answer", "Start `cuda-medic serve`")),
        (None, ("turned off", "Active")),
    ):
        registration.webhook = address
        assert_only(verify(), 1, "fault webhook", *phrases)
    registration.webhook, registration.webhook_secret = f"{shared_server.url}/webhook", None
    assert_only(verify(), 1, "fault webhook", "no secret")


def test_a_webhook_that_takes_anything_is_not_ours(verify, github):
    github.registration.webhook = f"{github.url}/app-manifests/0/conversions"
    github.inject(Fault("POST", "/conversions", 200, "Welcome", times=2))
    assert_only(verify(), 1, "fault webhook", "is not cuda-medic")


@pytest.mark.parametrize(
    ("status", "remedy"),
    [(0, "certificate"), (301, "no redirect"), (401, "SECRET"), (403, "firewall"), (413, "25 MB"), (503, "/readyz")],
)
def test_a_failed_latest_delivery_is_explained_by_its_status(verify, github, status, remedy):
    record_delivery(github, status)
    assert_only(verify(), 1, "fault deliveries", remedy, "Redeliver")


def test_an_earlier_failure_counts_until_it_is_redelivered(verify, github):
    record_delivery(github, 502, guid="lost")
    record_delivery(github, 202)
    assert_only(verify(), 0, "warning deliveries", "1 of the last 3")
    record_delivery(github, 202, guid="lost")
    assert verify()[:2] == (0, {})


def test_one_failed_request_leaves_the_other_checks_to_run(verify, github):
    github.inject(Fault("GET", "/installations", 500, {"message": "[bold]\x1b[2J"}))
    result = verify()
    assert_only(result, 1, "fault installations", "500 [bold] [2J")
    assert re.search(r"(?m)^ok +deliveries", result[2])


def test_no_github_and_unusable_settings(verify, closed_port):
    assert_only(verify(CUDA_MEDIC_GITHUB_API_URL=closed_port), 1, "fault GitHub", "CUDA_MEDIC_GITHUB_API_URL")
    exit_code, _, output = verify(CUDA_MEDIC_PRIVATE_KEY="nonsense")
    assert exit_code == 2 and "use the .pem file" in output
    exit_code, _, output = verify(CUDA_MEDIC_APP_ID="", CUDA_MEDIC_PRIVATE_KEY="", CUDA_MEDIC_WEBHOOK_SECRET="")
    assert exit_code == 2 and "no App is set up" in output
