"""The chaos run: real servers are killed while issues arrive and the API fails. benchmarks/chaos.py runs it in full.

The seed fixes the issues, the pauses and the sequence of faults. Which request meets which depends on the machine.
"""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from tests.fake_github import Account, Fault, shapes
from tests.server.serving import LISTENING, Server, wait_until

_REPORT = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
_ISSUES_FOR_A_REPOSITORY = 5


@dataclass(frozen=True)
class Chaos:
    issues: int
    kills: int
    policy: dict
    replicas: int = 1
    """Of two, one stays dead after the last kill but one."""
    failure_rate: float = 0.3
    latest_landing: float = 0.5
    """How long after its lost reply a write may still take effect."""
    patience: float = 180
    seed: int = 1


@dataclass(frozen=True)
class Result:
    unanswered: int
    doubled: int
    kills: int
    deliveries_missed: int
    calls: int
    faults: Counter


def open_issues(github, count):
    repositories = [github.add_repository() for _ in range(0, count, _ISSUES_FOR_A_REPOSITORY)]
    return [
        repositories[number % len(repositories)].open_issue("It stops", _REPORT, user=Account(f"person-{number}"))
        for number in range(count)
    ]


class Failures:
    """Fails a share of all API calls, each in one of the ways that GitHub does."""

    def __init__(self, chaos):
        self.calls = 0
        self.counts = Counter()
        self._chaos = chaos
        self._random = random.Random(chaos.seed)

    def __call__(self, request):
        self.calls += 1
        if self._random.random() >= self._chaos.failure_rate:
            return None
        limit = {"body": {"message": "You have exceeded a secondary rate limit"}, "headers": {"Retry-After": "1"}}
        spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 1)}
        kinds = {
            "5xx": (8, {"status": self._random.choice([500, 502, 503, 504])}),
            "connection dropped": (3, {"disconnect": True}),
            "took effect, reply lost": (4, {"takes_effect": True, "disconnect": True}),
            "took effect after a 502": (2, {"lands_after": self._random.uniform(0, self._chaos.latest_landing)}),
            "token expired": (1, {"status": 401, "body": {"message": "Bad credentials"}}),
            "secondary rate limit": (1, {"status": 403, **limit}),
            "primary rate limit": (
                1,
                {"status": 403, "body": {"message": "API rate limit exceeded"}, "headers": spent},
            ),
        }
        [kind] = self._random.choices(list(kinds), [weight for weight, _ in kinds.values()])
        self.counts[kind] += 1
        return Fault(request.method, "", **kinds[kind][1])


def run_chaos(chaos, github, settings, directory):
    dice = random.Random(chaos.seed)
    issues = open_issues(github, chaos.issues)
    github.latency = 0.05
    github.random_fault = failures = Failures(chaos)
    with ExitStack() as stack, ThreadPoolExecutor(4) as senders:

        def start():
            return stack.enter_context(Server(directory, settings, policy=chaos.policy))

        def send(batch):
            sending = []
            for issue in batch:
                sending.append(senders.submit(github.hook.send, shapes.issue_event(issue)))
                time.sleep(dice.uniform(0, 0.08))
            return sending

        servers = [start() for _ in range(chaos.replicas)]
        github.hook.address = lambda: _address(random.choice(list(servers)))
        sending, kills = [], 0
        for turn in range(chaos.kills):
            batch = issues[turn :: chaos.kills]
            before_the_kill = len(batch) * 4 // 5
            place = turn % len(servers)
            assert all(server.url for server in servers)
            sending += send(batch[:before_the_kill])
            time.sleep(dice.uniform(0, 0.2))
            servers[place].kill()
            kills += servers[place].process.returncode == -9
            sending += send(batch[before_the_kill:])
            if len(servers) > 1 and turn == chaos.kills - 2:
                del servers[place]
            else:
                servers[place] = start()
        missed = sum(each.result().status != 202 for each in sending)

        with suppress(AssertionError):  # The result says how many are unanswered.
            wait_until(lambda: all(issue.comments for issue in issues), patience=chaos.patience)
        unanswered = sum(not issue.comments for issue in issues)
        # A job that has not ended could still post a second comment. With a sound API they all end soon.
        github.random_fault = lambda request: None
        servers[0].wait_until_idle(chaos.patience)
    return Result(
        unanswered, sum(len(issue.comments) > 1 for issue in issues), kills, missed, failures.calls, failures.counts
    )


def _address(server):
    listening = re.search(LISTENING, server.log)
    return listening[1] if listening and server.process.poll() is None else None
