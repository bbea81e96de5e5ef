import shutil
from pathlib import Path

import pytest
from cuda_medic.diagnosis.checks import check_built_in, library_mistakes
from cuda_medic.diagnosis.library import built_in, load_library
from cuda_medic.diagnosis.vocabulary import PROJECT_ERROR, SIGNATURES

from docs import generate

PLAYBOOKS = Path(__file__).parents[2] / "playbooks"


def test_every_built_in_example_comes_out_as_it_says():
    assert check_built_in() == []


def test_each_signature_has_a_playbook_that_needs_no_further_evidence():
    covered = {p.signature[0] for p in built_in().playbooks.values() if not p.when and not p.match}
    assert covered == set(SIGNATURES) - {PROJECT_ERROR}


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("{{ place }}", "{{ plaec }}", "unknown placeholder 'plaec'; did you mean 'place'?"),
        ("use: more-ram", "use: more-rum", "unknown shared fix 'more-rum'; did you mean 'more-ram'?"),
        ("clue: memory-grows", "clue: memory-grow", "unknown clue 'memory-grow'; did you mean 'memory-grows'?"),
        ("[cudaErrorMemoryAllocation]", "[cudaErrorNope]", "unknown CUDA error 'cudaErrorNope'"),
    ],
)
def test_a_mistake_in_a_built_in_file_is_named_with_its_line(tmp_path, right, wrong, message):
    file = shutil.copytree(PLAYBOOKS, tmp_path / "playbooks") / "out-of-memory.yaml"
    source = file.read_text("utf-8")
    file.write_text(source.replace(right, wrong, 1), "utf-8")
    (problem,) = library_mistakes(load_library(file.parent))
    line = source[: source.index(right)].count("\n") + 1
    assert str(problem).startswith(f"playbooks/out-of-memory.yaml:{line}: {message}")


def test_the_page_that_lists_them_is_current():
    assert generate.PAGE.read_text("utf-8") == generate.page(), "run: python -m docs.generate"
