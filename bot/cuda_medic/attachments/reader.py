"""Downloads and reads attachments, within the limits, and remembers what it has read."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from cachetools import TTLCache

from cuda_medic.attachments import ocr
from cuda_medic.attachments.download import NeedsLoginError, download
from cuda_medic.attachments.limits import LIMITS, Limits, UnavailableError, UnreadableError
from cuda_medic.attachments.unpacking import unpack
from cuda_medic.reading.attached import Attachment, Passage
from cuda_medic.reading.links import Link

log = logging.getLogger(__name__)
SignedAddress = Callable[[Link], Awaitable[str | None]]
_ENTRY_COST = 1000  # Refusals hold no text, and must not pile up either.


@dataclass(frozen=True)
class Reading:
    attachments: tuple[Attachment, ...] = ()
    is_complete: bool = True
    """False where a file failed that may be readable next time."""

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(self.attachments + other.attachments, self.is_complete and other.is_complete)


class AttachmentReader:
    """One for a process. It raises nothing for a file: what cannot be read is logged and left out."""

    def __init__(self, origins: Collection[str], limits: Limits = LIMITS) -> None:
        self.limits = limits
        self._origins = origins
        self._known: TTLCache[tuple[int, str], Reading] = TTLCache(
            limits.cache_characters, limits.cache_seconds, getsizeof=_size
        )
        # These bound the memory that a burst of issues can take.
        self._ocr_turn, self._unpacking_turn = asyncio.Semaphore(1), asyncio.Semaphore(2)

    async def read(
        self, repository_id: int, links: Sequence[Link], seconds: float, signed: SignedAddress | None = None
    ) -> Reading:
        """All at once, with `seconds` for the downloads. `signed` gives the address of a private repository's image."""
        readings = await asyncio.gather(*(self._remembered(repository_id, link, seconds, signed) for link in links))
        return sum(readings, Reading())

    async def _remembered(
        self, repository_id: int, link: Link, seconds: float, signed: SignedAddress | None
    ) -> Reading:
        # By repository, or pasting a private image's address elsewhere would bring its text out of the cache.
        key = repository_id, link.url
        if (known := self._known.get(key)) is not None:
            return known
        try:
            reading = Reading(tuple(await self._read(link, seconds, signed)))
        except UnreadableError as error:
            log.info("an attached %s was not read: %s", "image" if link.is_image else "log", error)
            reading = Reading(is_complete=not isinstance(error, UnavailableError))
        if reading.is_complete and _size(reading) <= self._known.maxsize:
            self._known[key] = reading
        return reading

    async def _read(self, link: Link, seconds: float, signed: SignedAddress | None) -> list[Attachment]:
        if link.is_image and not ocr.is_installed():
            raise UnreadableError(ocr.NEEDS_THE_EXTRA)
        try:
            data = await asyncio.wait_for(self._download(link, signed), seconds)
        except TimeoutError:
            raise UnavailableError(f"the download took longer than the limit of {seconds:g} s") from None
        if link.is_image:
            return [Attachment(link.name, (Passage(1, await self._recognise(data)),), is_image=True, url=link.url)]
        async with self._unpacking_turn:
            found = await asyncio.to_thread(unpack, link.name, data, self.limits)
        return [Attachment(each.name, each.passages, url=link.url) for each in found]

    async def _download(self, link: Link, signed: SignedAddress | None) -> bytes:
        most = self.limits.image_bytes if link.is_image else self.limits.log_bytes
        try:
            return await download(link.url, self._origins, most)
        except NeedsLoginError:
            if not (link.is_image and signed and (address := await signed(link))):
                raise
        return await download(address, self._origins, most)

    async def _recognise(self, data: bytes) -> str:
        try:
            async with asyncio.timeout(self.limits.ocr_seconds * 2), self._ocr_turn:
                return await ocr.read_image(data, self.limits)
        except TimeoutError:
            raise UnavailableError("too many images were waiting to be read") from None


def _size(reading: Reading) -> int:
    texts = (text for each in reading.attachments for text in (each.name, *(p.text for p in each.passages)))
    return _ENTRY_COST + sum(map(len, texts))
