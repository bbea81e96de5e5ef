"""The real `cuda-medic serve` on SQLite, against the fake GitHub on loopback.

python -m benchmarks.server_speed [latency|playbooks|memory]
"""

import itertools
import os
import random
import subprocess
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import yaml

from benchmarks.stage import stage
from tests.fake_github import Account, shapes
from tests.fake_github.deliveries import deliver
from tests.server.serving import Server

CORPUS = Path(__file__).parents[1] / "tests" / "corpus"
CASES = [case for file in sorted(CORPUS.glob("*.yaml")) for case in yaml.safe_load_all(file.read_text("utf-8"))]
CUDA_REPORTS = [case for case in CASES if case["expect"]["respond"] and not case.get("replies")]
QUESTION = {"title": "How do I cite this?", "body": "Is there a paper to go with the code?"}
MIXED = [each for report in CUDA_REPORTS for each in (report, *[QUESTION] * 4)]

ROUND_TRIP = 0.1
RATE = 20
_people = (Account(f"person-{number}") for number in itertools.count())


def open_issues(repositories, reports, count):
    """Spread out, since GitHub's limits let no installation have twenty comments a second."""
    pairs = itertools.islice(zip(itertools.cycle(repositories), itertools.cycle(reports)), count)
    return [place.open_issue(report.get("title", ""), report["body"], user=next(_people)) for place, report in pairs]


def send_at_rate(url, issues, rate=RATE):
    """Returns when each was sent and how long its answer took. A slow answer does not hold back the next."""

    def send(payload):
        sent_at = time.time()
        assert deliver(f"{url}/webhook", payload).status == 202
        return sent_at, time.time() - sent_at

    payloads, sending, start = [shapes.issue_event(issue) for issue in issues], [], time.monotonic()
    with ThreadPoolExecutor(64) as senders:
        for number, payload in enumerate(payloads):
            time.sleep(max(0, start + number / rate - time.monotonic()))
            sending.append(senders.submit(send, payload))
    return [each.result() for each in sending]


def times_to_comment(github, issues, timings):
    posted = {call.path.partition("/repos/")[2]: call.at for call in github.calls("POST", "/comments")}
    paths = (f"{issue.repository.full_name}/issues/{issue.number}/comments" for issue in issues)
    return [posted[path] - sent_at for path, (sent_at, _) in zip(paths, timings, strict=True) if path in posted]


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def acknowledgements(name, timings):
    waits = [wait for _, wait in timings]
    print(f"acknowledgement, {name}: median {median(waits) * 1000:.1f} ms, p99 {p99(waits) * 1000:.1f} ms")
    return p99(waits)


@contextmanager
def inline_handler(settings):
    command = [sys.executable, "-u", "-P", Path(__file__).with_name("inline_handler.py")]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as child:
        try:
            yield child.stdout.readline().split()[3]  # ======== Running on http://… ========
        finally:
            child.terminate()


def latency():
    with stage() as (github, settings, folder), inline_handler(settings) as inline, Server(folder, settings) as server:
        github.latency = ROUND_TRIP
        repositories = [github.add_repository() for _ in range(101)]
        for url in (inline, server.url):  # Warms tokens and caches.
            send_at_rate(url, open_issues(repositories, CUDA_REPORTS, len(repositories)), rate=10)
        server.wait_until_idle()

        # In turns, so that all meet the same machine.
        loads = {"one in five a CUDA report": MIXED, "all CUDA reports": CUDA_REPORTS}
        theirs, ours, waits, spent = [], defaultdict(list), defaultdict(list), Counter()
        for turn in range(3):
            theirs += send_at_rate(inline, open_issues(repositories, CUDA_REPORTS, 200))
            for name, reports in loads.items():
                issues = open_issues(repositories, reports[turn::3], 200)
                spent[name] -= server.metric("process_cpu_seconds_total")
                timings = send_at_rate(server.url, issues)
                server.wait_until_idle()
                spent[name] += server.metric("process_cpu_seconds_total")
                ours[name] += timings
                waits[name] += times_to_comment(github, issues, timings)
        baseline = acknowledgements("inline handler", theirs)
        for name in loads:
            print(f"  p99 is {acknowledgements(name, ours[name]) / baseline:.2f} of the handler's (target: under 0.5)")
            print(
                f"  delivery to comment: median {median(waits[name]) / ROUND_TRIP:.1f} round trips (target: within 8)"
            )
            print(f"  processor time for a delivery: {spent[name] / len(ours[name]) * 1000:.0f} ms")

        send_at_rate(server.url, open_issues(repositories, [QUESTION], len(repositories)))  # Warms the configs again.
        server.wait_until_idle()
        github.exchanges.clear()
        send_at_rate(server.url, open_issues(repositories, [QUESTION], len(repositories)))
        server.wait_until_idle()
        calls = sum("/app/hook/" not in each.path for each in github.exchanges)  # The sweep's are no issue's.
        print(f"API calls for a new issue with no CUDA error: {calls / len(repositories):.2f} (target: at most 1)")


def playbooks():
    """Two issues a second, alone and beside a repository with the costliest legal patterns."""
    slow = [{"id": f"p{n}", "summary": "S.", "match": [f"a[ab]{{490}}c{n}x{k}" for k in range(3)]} for n in range(100)]
    noise = {"body": "".join(random.Random(1).choices("ab", k=65_000)) + "\nRuntimeError: CUDA out of memory."}
    with stage() as (github, settings, folder), Server(folder, settings) as server:
        github.latency = ROUND_TRIP
        repositories, costly = [github.add_repository() for _ in range(10)], github.add_repository()
        costly.commit({".github/cuda-medic.yml": yaml.safe_dump({"playbooks": slow})})
        send_at_rate(server.url, open_issues(repositories, CUDA_REPORTS, 60))
        server.wait_until_idle()
        for name, count in (("alone", 0), ("beside the costly repository", 12)):
            send_at_rate(server.url, open_issues([costly], [noise], count))
            issues = open_issues(repositories, CUDA_REPORTS, 60)
            timings = send_at_rate(server.url, issues, rate=2)
            server.wait_until_idle(600)
            acknowledgements(name, timings)
            print(f"  delivery to comment: median {median(times_to_comment(github, issues, timings)):.2f} s")


def memory():
    with stage() as (github, settings, folder), Server(folder, settings) as server:
        repositories, sizes = [github.add_repository() for _ in range(401)], []
        issues = open_issues(repositories, MIXED, 10_000)
        for start in range(0, len(issues), 1000):
            send_at_rate(server.url, issues[start : start + 1000], rate=50)
            server.wait_until_idle(600)
            github.exchanges.clear()
            sizes.append(server.metric("process_resident_memory_bytes") / 1e6)
            print(f"after {start + 1000} deliveries: {sizes[-1]:.1f} MB", flush=True)
        answered = sum(bool(issue.comments) for issue in issues)
        print(f"memory, {answered} comments: at most {max(sizes):.1f} MB (target: flat, under 150)")


if __name__ == "__main__":
    parts = {"latency": latency, "playbooks": playbooks, "memory": memory}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    for part in sys.argv[1:] or parts:
        parts[part]()
        print(f"  load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
