import pytest
from cuda_medic.diagnosis.pins import read_pins
from cuda_medic.diagnosis.project import version_remark
from cuda_medic.reading.report import read_report

CONDA = """\
dependencies:
  - python=3.8.5=h7579374_1
  - pytorch::pytorch=1.7
  - cudatoolkit 10.2
  - pip: [torchvision>=0.8]
"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("requirements.txt", "\ufeff-f x\r\nTorch==1.7.1+cu110  # ours\r\ntorch-scatter==2", {"torch": ["==1.7.1"]}),
        ("requirements.txt", "torch\njax[cuda]>=0.4 \\\n --hash=x\ntorchaudio==2.1; os_name=='nt'", {"jax": [">=0.4"]}),
        (
            "pyproject.toml",
            "[project]\nrequires-python='>=3.9'\ndependencies=['torch<3,>=2']",
            {"torch": [">=2,<3"], "python": [">=3.9"]},
        ),
        (
            "pyproject.toml",
            "[tool.poetry.dependencies]\ntorch={version='^1.9'}\njax='~0.4.2'",
            {"torch": [">=1.9,<2"], "jax": [">=0.4.2,<0.5"]},
        ),
        (
            "environment.yml",
            CONDA,
            {"python": ["==3.8.*"], "torch": ["==1.7.*"], "cuda": ["==10.2.*"], "torchvision": [">=0.8"]},
        ),
        ("pyproject.toml", "project = 3", {}),
        ("environment.yml", "[", {}),
    ],
)
def test_pins_are_read(name, text, expected):
    assert read_pins({name: text.encode()}) == expected


@pytest.mark.parametrize(
    ("ranges", "have", "remark"),
    [
        (["==1.7.1"], "1.7.0", "This project pins torch 1.7.1; you have 1.7.0."),
        (["==1.7.1"], "1.7", None),
        ([">=1.7.1"], "1.7", None),
        ([">=1.9,<2.1"], "2.1", "This project needs torch `>=1.9,<2.1`; you have 2.1."),
        (["==1.7.1", "==1.9.*"], "1.9.1", None),
    ],
)
def test_only_a_sure_mismatch_is_named(ranges, have, remark):
    assert version_remark({"torch": ranges}, read_report(f"torch {have}").facts) == remark
