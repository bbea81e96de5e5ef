"""Work for the processor, kept off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from cuda_medic.github import RepositoryClient

_Result = TypeVar("_Result")


async def think(repository: RepositoryClient, work: Callable[[], _Result]) -> _Result:
    """One at a time for each repository, so that one with costly playbooks takes one thread and no more."""
    async with repository.memory.notes.setdefault("thinking", asyncio.Lock()):
        return await asyncio.to_thread(work)
