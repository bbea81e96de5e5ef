"""`cached_property` as it is from Python 3.12 on.

Python 3.11 computes it under one lock for all instances, so one repository's slow playbook would hold up every other.
"""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

_Value = TypeVar("_Value")


def cached_property(compute: Callable[[Any], _Value]) -> "functools.cached_property[_Value]":
    unlocked = functools.cached_property(compute)
    vars(unlocked)["lock"] = nullcontext()
    return unlocked
