"""Keeps the process's memory flat. Where the C library is not glibc 2.33 or later, this does nothing."""

import ctypes
import sys
from itertools import count

from cuda_medic.reading.patterns import forget_compiled

_ALLOWANCE = 9 << 20
_RELEASE_EVERY = 25
_M_ARENA_MAX = -8
_FIELDS = ("arena", "ordblks", "smblks", "hblks", "hblkhd", "usmblks", "fsmblks", "uordblks", "fordblks", "keepcost")


class _Mallinfo(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_size_t) for name in _FIELDS)


def _find_glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    if library is None or not hasattr(library, "mallinfo2"):
        return None
    library.mallinfo2.restype = _Mallinfo
    return library


_GLIBC = _find_glibc()


def share_one_heap() -> None:
    """Call it before any thread starts. Each would get a heap whose free space no other can use."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def release_free_pages() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def heap_in_use() -> int:
    info = _GLIBC.mallinfo2() if _GLIBC else _Mallinfo()
    return int(info.uordblks + info.hblkhd)


class PatternMemory:
    """RE2 keeps what it learns from each new text, up to megabytes for each of some 1,000 patterns."""

    def __init__(self, allowance: int = _ALLOWANCE) -> None:
        self._allowance = allowance
        self._least = heap_in_use()
        self._calls = count(1)

    def keep_in_bounds(self) -> None:
        in_use = heap_in_use()
        if in_use > self._least + self._allowance:
            forget_compiled()
            release_free_pages()
            self._least = heap_in_use()
        else:
            self._least = min(self._least, in_use)
            if next(self._calls) % _RELEASE_EVERY == 0:
                release_free_pages()
