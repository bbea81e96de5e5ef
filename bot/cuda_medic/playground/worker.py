"""Trials run in a process of their own, so that no stranger's pattern can hold up the webhook or fill its memory."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress

_DEADLINE_SECONDS = 20
_MOST_WAITING = 8
_LONGEST_REPLY = 64 << 20


class TrialFailed(Exception):
    """The message is for the visitor."""


class Worker:
    """One trial at a time. The process starts with the first one."""

    def __init__(self, deadline: float = _DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, log: str, config: str) -> str:
        """The result, as HTML."""
        if self._waiting >= _MOST_WAITING:
            raise TrialFailed("The playground is busy. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                return await self._run_in_turn(log, config)
        finally:
            self._waiting -= 1

    async def aclose(self, patience: float = 2) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        assert process.stdin is not None
        process.stdin.close()
        try:
            await asyncio.wait_for(process.communicate(), patience)
        except TimeoutError:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _run_in_turn(self, log: str, config: str) -> str:
        html = None
        try:
            async with asyncio.timeout(self._deadline):
                html = await self._exchange(log, config)
        except TimeoutError:
            raise TrialFailed("That took too long and was stopped. Try a shorter log or simpler patterns.") from None
        except (OSError, ValueError):
            raise TrialFailed("The diagnosis failed. Run `cuda-medic diagnose` on this text to see why.") from None
        finally:
            if html is None:
                await self.aclose(patience=0)  # Its late answer must not reach the next visitor.
            elif config.strip():
                await self.aclose()  # Compiled patterns are cached, and a visitor's are not to be kept.
        return html

    async def _exchange(self, log: str, config: str) -> str:
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
        assert self._process.stdin is not None and self._process.stdout is not None
        self._process.stdin.write(json.dumps([log, config]).encode() + b"\n")
        await self._process.stdin.drain()
        return str(json.loads(await self._process.stdout.readline()))


async def _start() -> Process:
    without_secrets = {name: value for name, value in os.environ.items() if not name.startswith("CUDA_MEDIC_")}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "cuda_medic.playground.trial"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,  # A traceback could put the visitor's text into the server's log.
        env=without_secrets,
        limit=_LONGEST_REPLY,
    )
