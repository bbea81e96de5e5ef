"""Version numbers, compared part by part."""

import re
from functools import lru_cache

Release = tuple[int, ...]
_NUMBER = re.compile(r"\d{1,9}(?:\.\d{1,9})*")


@lru_cache(maxsize=1024)
def release(version: object) -> Release:
    match = _NUMBER.search(str(version))
    return tuple(map(int, match[0].split("."))) if match else ()


@lru_cache(maxsize=1024)
def minor(version: object) -> Release:
    """The first two parts: `11` and `11.0.3` are both (11, 0)."""
    return (*release(version), 0, 0)[:2]
