"""The real `cuda-medic serve`, as a process."""

import os
import re
import subprocess
import sysconfig
import time
from pathlib import Path

from tests.fake_github import shapes
from tests.fake_github.deliveries import WEBHOOK_SECRET, deliver

COMMAND = str(Path(sysconfig.get_path("scripts")) / "cuda-medic")
PATIENCE_SECONDS = 90  # Only ends a test that would hang: nothing here measures speed.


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
    """Its database and log are in `directory`, so a second one there is a restart."""

    def __init__(self, directory, settings, port=0):
        self._log = directory / f"serve-{len(list(directory.glob('serve-*.log')))}.log"
        environment = {name: value for name, value in os.environ.items() if not is_setting(name)} | settings
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [COMMAND, "serve", "--port", str(port)], cwd=directory, env=environment, stdout=log, stderr=log
            )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def url(self):
        return self.wait_for(r"listening on (http://\S+)\n")[1]

    def deliver(self, payload, **details):
        return deliver(f"{self.url}/webhook", payload, **details)

    def announce(self, issue, **details):
        """Delivers the issue's `opened` event, which must be accepted. Returns the delivery's id."""
        reply = self.deliver(shapes.issue_event(issue), **details)
        assert reply.status == 202, reply.text
        return reply.delivery

    def result_of(self, delivery):
        """Waits for the end of the delivery's job."""
        return self.wait_for(rf"delivery={delivery} \S+ \S+ done: (.*)\n")[1]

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
