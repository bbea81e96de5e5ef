"""Lets the server watch a job's requests and hold back its writes, wherever in triage they are made."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from yarl import URL

Reply = tuple[int, Mapping[str, str], bytes]
Send = Callable[[], Awaitable[Reply]]


class Overseer(Protocol):
    async def read(self, send: Send) -> Reply: ...

    async def write(self, send: Send, *, creates: str | None) -> Reply:
        """`creates` is "comments" or "check-runs" for a write that would make a second one if it were sent again."""


_current: ContextVar[Overseer | None] = ContextVar("overseer", default=None)


@contextmanager
def overseen_by(overseer: Overseer) -> Iterator[None]:
    previous = _current.set(overseer)
    try:
        yield
    finally:
        _current.reset(previous)


async def oversee(method: str, url: str, send: Send) -> Reply:
    overseer, last_segment = _current.get(), URL(url).name
    if overseer is None or (method, last_segment) == ("POST", "access_tokens"):
        return await send()
    if method == "GET":
        return await overseer.read(send)
    creates = last_segment if method == "POST" and last_segment in {"comments", "check-runs"} else None
    return await overseer.write(send, creates=creates)
