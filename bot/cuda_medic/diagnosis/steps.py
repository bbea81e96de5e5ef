"""A condition as a chain of checks, each of which leads to the next. Following it takes a loop and no recursion."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias
from weakref import WeakValueDictionary


@dataclass(frozen=True, eq=False)
class Check:
    """Whether one of the options holds under this key. Get it from `check`, so that conditions share its answer."""

    key: str
    options: tuple[Any, ...]


# The outcome, or a check with what follows if it holds and if it does not.
Step: TypeAlias = "bool | tuple[Check, Step, Step]"

_in_use: WeakValueDictionary[Hashable, Check] = WeakValueDictionary()


def check(key: str, *options: Hashable) -> Check:
    return _in_use.setdefault((key, options), Check(key, options))
