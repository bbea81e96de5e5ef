"""A whole conversation through the real process, with each event delivered twice and out of order."""

import random

from tests.fake_github import shapes
from tests.triage.stage import ASSERT, GUEST, LABELS, MAINTAINER, OOM, Stage


async def test_a_conversation_from_config_to_off(shared_server, shared_github):
    stage, order = Stage(shared_github, shared_github.add_repository(), app=None), random.Random(3)
    stage.is_paused = True

    def deliver_all():
        events = order.sample(stage.events * 2, 2 * len(stage.events))
        stage.events.clear()
        for reply in [shared_server.deliver(payload, event=name) for name, payload in events]:
            assert reply.status == 200 or shared_server.result_of(reply.delivery)

    await stage.push({".github/cuda-medic.yml": LABELS})
    deliver_all()
    await stage.open(OOM)
    await stage.say("Same here on an RTX 3060", GUEST)
    deliver_all()
    assert [run.conclusion for run in stage.repository.check_runs] == ["success"]
    assert stage.issue.labels == ["cuda", "needs-info"]

    await stage.say("16")
    await stage.say("RTX 3090")
    deliver_all()
    [text] = stage.texts
    assert "batch size 16: try 8" in text and "3060" not in text and stage.issue.labels == ["cuda"]

    await stage.say(f"Now I get:\n{ASSERT}")
    deliver_all()
    assert "RTX 3090" in stage.texts[1]

    await stage.command("/diagnose off", MAINTAINER)
    await stage.say("torch 2.1.0")
    deliver_all()
    assert [(each.error, each.folded) for each in stage.markers] == [
        ("out-of-memory", True),
        ("device-side-assert", True),
    ]
    assert shared_server.deliver(shapes.issue_event(stage.issue, "edited", MAINTAINER)).status == 200
