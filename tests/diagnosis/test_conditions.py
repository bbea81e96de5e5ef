import pickle
import re

from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.schema import Condition
from hypothesis import given, settings
from hypothesis import strategies as st

REPORT = "alpha beta on torch 2.1.0\nRuntimeError: CUDA out of memory."
PATTERNS = ["(?P<one>alpha)", "(?P<one>beta)", "(?P<two>beta)", "alpha", "(?P<one>gamma)", "delta"]


def conditions(inner):
    parts = st.lists(inner, min_size=1, max_size=3)
    keys = {"log": st.lists(st.sampled_from(PATTERNS), min_size=1, max_size=3), "torch": st.sampled_from([">2", "<3"])}
    return st.fixed_dictionaries({}, optional=keys | {"any": parts, "all": parts, "not": parts})


def by_the_manual(written):
    """The groups of a condition that holds, else None."""
    caught = []
    if "log" in written:
        matches = (re.search(source, REPORT) for source in written["log"])
        caught.append(next((match.groupdict() for match in matches if match), None))
    if "any" in written:
        caught.append(next((groups for groups in map(by_the_manual, written["any"]) if groups is not None), None))
    caught += map(by_the_manual, written.get("all", ()))
    is_denied = any(by_the_manual(part) is not None for part in written.get("not", ()))
    if is_denied or None in caught or written.get("torch") == ">2":
        return None
    return {name: value for groups in caught for name, value in groups.items()}


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.recursive(conditions(st.just({})), conditions, max_leaves=6))
def test_a_condition_holds_and_catches_as_its_parts_do(written):
    assert diagnose(REPORT).case.meet(Condition.model_validate(written)) == by_the_manual(written)


def test_a_long_condition_that_has_been_used_can_go_to_another_process():
    condition = Condition.model_validate({"any": [*({"torch": f"0.{n}"} for n in range(3000)), {"log": PATTERNS[0]}]})
    assert diagnose(REPORT).case.holds(condition)
    assert diagnose(REPORT).case.meet(pickle.loads(pickle.dumps(condition))) == {"one": "alpha"}
