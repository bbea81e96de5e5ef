import asyncio
import threading
from types import SimpleNamespace

from cuda_medic.github.repositories import Memory
from cuda_medic.triage import thinking
from cuda_medic.triage.thinking import think

PATIENCE_SECONDS = 60  # Only ends a test that would hang.


def repository():
    return SimpleNamespace(memory=Memory())


async def test_slow_work_for_one_repository_does_not_hold_up_another():
    other_is_done = threading.Event()
    slow = think(repository(), lambda: other_is_done.wait(PATIENCE_SECONDS))
    assert await asyncio.gather(slow, think(repository(), other_is_done.set)) == [True, None]


async def test_quick_work_takes_turns(monkeypatch):
    monkeypatch.setattr(thinking, "_HEAD_START_SECONDS", PATIENCE_SECONDS)
    meeting = threading.Barrier(2)

    def meets_another():
        try:
            meeting.wait(0.2)
        except threading.BrokenBarrierError:
            return False
        return True

    assert await asyncio.gather(*(think(repository(), meets_another) for _ in range(2))) == [False, False]
