"""How much work a stranger's files may cause, and the error for a file that is not read."""

from dataclasses import dataclass

MIB = 1 << 20


class UnreadableError(Exception):
    """A file is not read. The message says why, and holds nothing that a user wrote."""


class UnavailableError(UnreadableError):
    """The same file may well be readable on another try."""


@dataclass(frozen=True)
class Limits:
    logs: int = 5
    images: int = 3
    log_bytes: int = 25 * MIB  # GitHub's own limits
    image_bytes: int = 10 * MIB
    unpacked_bytes: int = 50 * MIB
    archive_entries: int = 2000
    archive_logs: int = 20
    kept_characters: int = MIB // 4
    pixels: int = 25_000_000
    redirects: int = 4
    download_seconds: float = 20
    download_seconds_with_an_answer: float = 5
    ocr_seconds: float = 60
    ocr_bytes: int = 2048 * MIB
    cache_characters: int = 32 * MIB
    cache_seconds: float = 24 * 3600


LIMITS = Limits()
