"""`cached_property` as it is from Python 3.12 on.

Python 3.11 computes it under one lock for all instances, so one repository's slow playbook would hold up every other.
"""

import functools
from typing import TYPE_CHECKING, TypeVar

_Value = TypeVar("_Value")


class cached_property(functools.cached_property[_Value]):
    if not TYPE_CHECKING:  # Type checkers keep the inherited signatures.

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value
