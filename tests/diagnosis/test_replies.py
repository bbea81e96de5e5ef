import pytest
from cuda_medic.diagnosis.bare_answers import bare_answers
from cuda_medic.diagnosis.replies import says_solved


@pytest.mark.parametrize(
    ("reply", "asked", "expected"),
    [
        ("16", ["batch_size", "gpu"], {"batch_size": 16}),
        ("1. 1024\n2. 3060", ["batch_size", "gpu"], {"batch_size": 1024, "gpu": "RTX 3060"}),
        ("8 on an RTX 3090", ["batch_size", "gpu"], {"batch_size": 8}),
        ("It is None.", ["device_arg"], {"device_arg": "None"}),
        ("2.1.0 and 535.104.05", ["torch", "driver", "cuda_toolkit"], {"torch": "2.1.0", "driver": "535.104.05"}),
        ("2", ["batch_size", "gpu_count"], {}),
        ("16", ["gpu", "torch"], {}),
        ("16, 32", ["batch_size"], {}),
        ("I waited 16 minutes", ["batch_size"], {}),
        ("+1", ["batch_size"], {}),
    ],
)
def test_a_bare_value_answers_the_one_question_that_it_fits(reply, asked, expected):
    assert {name: fact.value for name, fact in bare_answers(reply, "reply 1", asked).items()} == expected


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Solved!", True),
        ("Works now, thanks again", True),
        ("I was not sure at first, but reinstalling fixed it.", True),
        ("已解决，谢谢", True),
        ("That didn't fix it", False),
        ("I thought it was solved, but it is back", False),
        ("Has anyone solved this?", None),
        ("I hope this gets fixed", None),
        ("I use a fixed seed", None),
        ("请问解决了吗", None),
        ("RuntimeError: symbol resolved twice", None),
    ],
)
def test_solved_is_told_from_wishes_and_questions(reply, verdict):
    assert says_solved(reply) is verdict
