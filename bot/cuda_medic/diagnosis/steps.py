"""A condition as a table of checks, each of which leads to another. Following it takes a loop and no recursion."""

from collections.abc import Hashable
from dataclasses import dataclass
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

MET, NOT_MET = -1, -2


@dataclass(frozen=True, eq=False)
class Check:
    """Whether one of the options holds under this key. Get it from `check`, so that conditions share its answer."""

    key: str
    options: tuple[Any, ...]


# A check, and where to go on if it holds and if it does not: a place in the table, or MET or NOT_MET.
Step = tuple[Check, int, int]

_in_use: WeakValueDictionary[Hashable, Check] = WeakValueDictionary()
_in_use_lock = Lock()


def check(key: str, *options: Hashable) -> Check:
    with _in_use_lock:
        return _in_use.setdefault((key, options), Check(key, options))
