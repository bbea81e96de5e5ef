"""The real `cuda-medic serve`, as a process."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import time
from functools import cached_property
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.fake_github import shapes
from tests.fake_github.deliveries import WEBHOOK_SECRET, deliver, request

COMMAND = str(Path(sysconfig.get_path("scripts")) / "cuda-medic")
LISTENING = r'listening on (http://[^"]+)"'
PATIENCE_SECONDS = 90  # Only ends a test that would hang: nothing here measures speed.
# The policy's waits, cut to what a test can sit out.
HURRIED = {
    "first_pause": 0.05,
    "longest_pause": 1,
    "write_lands_within": 1,
    "edits_quiet_for": 0.01,
    "heartbeat_every": 0.2,
    "replica_silent_after": 3,
    "drain": 1,
    "database_deadline": 30,  # Longer, for a busy machine.
    "first_sweep_after": 3600,
}


def wait_until(condition, describe=lambda: "", patience=PATIENCE_SECONDS):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain. {describe()}"
        time.sleep(0.02)
    return value


def is_setting(name):
    return name.startswith(("CUDA_MEDIC_", "DBOS")) or name in {"GITHUB_TOKEN", "GITHUB_API_URL"}


def app_settings(github, private_key):
    return {
        "CUDA_MEDIC_APP_ID": str(github.app_id),
        "CUDA_MEDIC_PRIVATE_KEY": private_key,
        "CUDA_MEDIC_WEBHOOK_SECRET": WEBHOOK_SECRET,
        "CUDA_MEDIC_GITHUB_API_URL": github.url,
    }


class Server:
    """Its database and log are in `directory`, so a second one there is a restart.

    With a `policy`, even an empty one, it runs with those changes on top of HURRIED.
    """

    def __init__(self, directory, settings, port=0, policy=None):
        self._directory = directory
        self._log = directory / f"serve-{len(list(directory.glob('serve-*.log')))}.log"
        self._environment = {name: value for name, value in os.environ.items() if not is_setting(name)} | settings
        command = [COMMAND, "serve", "--port", str(port)]
        if policy is not None:
            command = [
                sys.executable,
                "-P",
                Path(__file__).with_name("hurried.py"),
                str(port),
                json.dumps(HURRIED | policy),
            ]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(command, cwd=directory, env=self._environment, stdout=log, stderr=log)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @cached_property
    def url(self):
        return self.wait_for(LISTENING)[1]

    def metric(self, name, **labels):
        families = text_string_to_metric_families(request("GET", f"{self.url}/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return next(each.value for each in samples if (each.name, each.labels) == (name, labels))

    def jobs(self, *arguments):
        """Runs `cuda-medic jobs` beside the server."""
        command = [COMMAND, "jobs", *arguments]
        return subprocess.run(command, cwd=self._directory, env=self._environment, capture_output=True, text=True)

    def wait_until_idle(self, patience=PATIENCE_SECONDS):
        def is_idle():
            text = request("GET", f"{self.url}/metrics").text
            return re.findall(r"^cuda_medic_queue_depth\S+ (\S+)", text, re.MULTILINE) == ["0.0"] * 4

        wait_until(is_idle, lambda: self.log, patience)

    def deliver(self, payload, **details):
        return deliver(f"{self.url}/webhook", payload, **details)

    def announce(self, issue, **details):
        """Delivers the issue's `opened` event, which must be accepted. Returns the delivery's id."""
        reply = self.deliver(shapes.issue_event(issue), **details)
        assert reply.status == 202, reply.text
        return reply.delivery

    def result_of(self, delivery):
        """Waits for the end of the delivery's job."""
        found = self.wait_for(rf'"delivery": "{delivery}".*"message": "(?:done: |merged into .* delivery ([^"]+))')
        return self.message_about(found[1] or delivery, "done: ")

    def message_about(self, delivery, start):
        """Waits for a line about the delivery, and returns the rest of its message."""
        line = self.wait_for(rf'\{{.*"delivery": "{delivery}".*"message": "{re.escape(start)}.*\n')[0]
        return json.loads(line)["message"].removeprefix(start)

    def wait_for(self, pattern):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            has_ended = self.process.poll() is not None
            if match := re.search(pattern, self.log):
                return match
            assert not has_ended and time.monotonic() < deadline, f"no {pattern!r} in the log:\n{self.log}"
            time.sleep(0.02)

    def exit_code(self):
        return self.process.wait(PATIENCE_SECONDS)

    def stop(self):
        self.process.terminate()
        try:
            return self.exit_code()
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
