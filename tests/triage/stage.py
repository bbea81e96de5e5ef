"""People acting in a repository of the fake, and the bot getting each event as GitHub would send it."""

import random

from cuda_medic.triage import Job, read_event, run_job
from cuda_medic.triage.marker import find_marker

from tests.fake_github import Account, shapes
from tests.fake_github.state import REPORTER

MAINTAINER, GUEST = Account("maintainer"), Account("guest")
DAY = 24 * 3600
OOM = """\
Training stops.
Traceback (most recent call last):
  File "/home/kay/project/train/model.py", line 3, in forward
    merged = self.up(low)
RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
"""
MISMATCH = (
    "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!"
)
ASSERT = "RuntimeError: CUDA error: device-side assert triggered"
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
LABELS = "labels: {error: cuda, needs_info: needs-info}\n"


class Stage:
    """After each event, it and some earlier ones are delivered again in a random order, which must change nothing."""

    def __init__(self, github, repository, app):
        self.github, self.repository, self.app = github, repository, app
        self.events, self.is_paused, self.repeats = [], False, 2
        self.reader = None
        self._random = random.Random(5)
        repository.roles[MAINTAINER.login] = "write"

    def configure(self, text):
        self.repository.commit({".github/cuda-medic.yml": text})

    async def open(self, body=OOM, title="It crashes", **details):
        self.issue = self.repository.open_issue(title, body, **details)
        self.events.clear()
        return await self.send("issues", shapes.issue_event(self.issue))

    async def edit(self, body, sender=None):
        self.issue.body = body
        return await self.send("issues", shapes.issue_event(self.issue, "edited", sender))

    async def say(self, body, user=REPORTER):
        comment = self.issue.add_comment(body, user)
        await self.send("issue_comment", shapes.comment_event(self.issue, comment))
        return comment

    async def command(self, body="/diagnose", user=MAINTAINER):
        """Returns the bot's reactions to it."""
        return [each.content for each in (await self.say(body, user)).reactions if each.user == self.github.bot]

    async def push(self, changes, branch="main"):
        commit = self.repository.commit(changes, branch)
        return await self.send("push", shapes.push_event(self.repository, commit, MAINTAINER))

    async def send(self, name, payload):
        self.events.append((name, payload))
        if self.is_paused:
            return None
        reason = await self.deliver(name, payload)
        writes = self.writes
        for event in [(name, payload), *self._random.choices(self.events, k=self.repeats)][: self.repeats]:
            await self.deliver(*event)
        assert self.writes == writes
        return reason

    async def deliver(self, name, payload):
        job = read_event(name, payload)
        if isinstance(job, Job):
            job = await run_job(self.app, Job.model_validate_json(job.model_dump_json()), self.reader)
        return job.reason

    @property
    def writes(self):
        return [
            (each.method, each.path)
            for each in self.github.exchanges
            if each.method != "GET" and "/app/" not in each.path
        ]

    @property
    def comments(self):
        return [each for each in self.issue.comments if each.user == self.github.bot]

    @property
    def texts(self):
        return [each.body for each in self.comments]

    @property
    def markers(self):
        return [find_marker(each) for each in self.texts]
