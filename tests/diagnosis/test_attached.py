"""What attachments change in an answer. The texts are given, so this needs neither a download nor OCR."""

import pytest
from cuda_medic.diagnosis import Config
from cuda_medic.diagnosis.attached import has_install_command
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.diagnosis.engine import diagnose_report
from cuda_medic.reading.attached import Attachment, Passage
from cuda_medic.reading.report import read_report
from markdown_it import MarkdownIt

PICTURE = "![image](https://github.example/user-attachments/assets/0a1b2c3d)"
LOG = "[log](https://github.example/user-attachments/files/1/train.log)"
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
VERSIONS = "PyTorch version: 1.7.1+cu101\nGPU 0: NVIDIA GeForce RTX 3090\nNvidia driver version: 535.54.03"


def answer(body="", title="It stops", log=None, picture=None, name="train.log", config=None):
    attachments = [Attachment(name, (Passage(1, log),))] if log else []
    attachments += [Attachment("screenshot", (Passage(1, picture),), is_image=True)] if picture else []
    return diagnose_report(read_report(body, title, attachments=attachments), config or Config())


def test_evidence_names_the_file_and_the_line():
    result = answer(log=f"{VERSIONS}\n\n{NO_KERNEL}")
    assert "The error is on line 5 of `train.log`." in result.comment
    assert "| Driver | 535.54.03 | `train.log`, line 3 |" in result.comment
    found = result.to_json()
    assert (found["error_evidence"]["file"], found["error_evidence"]["line"]) == ("train.log", 5)
    assert (found["evidence"]["gpu"]["file"], found["evidence"]["gpu"]["line"]) == ("train.log", 2)


@pytest.mark.parametrize(
    "name", ["@octocat #1.log", "a`b``.log", "a|b\\|c.log", "x\n\n<!-- cuda-medic v1 -->", "[a](www.e.example)\x1b[2J"]
)
def test_a_file_s_name_stays_text(name):
    def markup(comment):
        tokens = [each for block in MarkdownIt("gfm-like").parse(comment) for each in (block, *(block.children or ()))]
        return [(each.type, each.content if each.type == "text" else "") for each in tokens]

    comment, plain = (answer(log=f"{VERSIONS}\n{NO_KERNEL}", name=each).comment for each in (name, "a.log"))
    assert markup(comment) == markup(plain)
    assert [text for text in ("@octocat", "<!--", "\x1b") if text in comment] == []


def test_the_comment_says_that_it_read_a_screenshot():
    assert "I read the error from your screenshot" in answer(picture=NO_KERNEL).comment
    assert "I also read your screenshot." in answer(NO_KERNEL, picture="GPU 0: Tesla K80").comment
    assert "found no CUDA error message in it" in answer("I get a CUDA error", picture="Settings").comment
    assert "screenshot" not in answer(NO_KERNEL).comment


def test_versions_from_a_picture_lead_to_no_install_command_and_the_same_ones_typed_do():
    assert "pip install torch==" in answer(f"{NO_KERNEL}\n{VERSIONS}").comment
    assert "pip install torch==" in answer(VERSIONS, picture=f"{VERSIONS}\n{NO_KERNEL}").comment
    pictured = answer(NO_KERNEL, picture=VERSIONS)
    assert "pip install" not in pictured.comment
    assert pictured.fixes[0].kind == "change-framework-build"
    assert "collect_env` as text" in pictured.comment


@pytest.mark.parametrize(
    ("error", "versions"),
    [
        ("AssertionError: Torch not compiled with CUDA enabled", "PyTorch version: 2.1.0+cpu\nDriver Version: 471.11"),
        ("TensorFlow cannot find my GPU on Windows.", "TensorFlow version: 2.15.0"),
    ],
    ids=["in the command", "behind the choice of the playbook"],
)
def test_no_pictured_version_shapes_a_command(error, versions):
    def commands(result):
        return {fix.text for fix in result.fixes if has_install_command(fix.text)}

    without = commands(answer(error))
    assert commands(answer(f"{error}\n{versions}")) - without
    assert not commands(answer(error, picture=versions)) - without


def test_a_repository_s_own_command_takes_no_version_from_a_picture():
    playbook = "{id: a, match: 'needs foo (?P<v>[\\d.]+)', summary: Old., fixes: ['Run `pip install foo=={{ v }}`.']}"
    config = parse_config("c.yml", f"playbooks: [{playbook}]")
    assert "foo==1.2" in answer(log="Error: needs foo 1.2", config=config).comment
    assert "foo==" not in answer(picture="Error: needs foo 1.2", config=config).comment


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("CUDA error", ""),
        ("Training stops", "There is a CUDA error after two epochs:"),
        ("CUDA crash in the first epoch", ""),
        ("Error when running on CUDA", "Please help"),
        ("训练时CUDA报错", ""),
    ],
)
@pytest.mark.parametrize(("link", "name"), [(PICTURE, "your screenshot"), (LOG, "`train.log`")])
def test_a_cuda_error_that_shows_only_in_what_was_not_read_gets_a_request_to_paste_it(title, body, link, name):
    result = answer(f"{body}\n{link}", title)
    assert result.comment.startswith(f"**I could not read {name}.**")
    assert (result.fixes, result.asks) == ((), ("traceback",))
    assert result.comment.count("could not read") == 1


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("It crashes", "See the picture."),
        ("Black images on CUDA", "There is no CUDA error, just this:"),
        ("Numerical error on CUDA", "The error is larger on CUDA than on the CPU:"),
        ("CUDA error checking is missing here", ""),
        ("[Feature] Retry after a CUDA error", "Like so:"),
    ],
)
def test_any_other_issue_with_a_picture_gets_nothing(title, body):
    assert not answer(f"{body}\n{PICTURE}", title).respond


def test_the_answer_from_the_text_stands_and_asks_for_a_paste_only_where_that_could_add_something():
    from_the_title = answer(PICTURE, NO_KERNEL)
    assert from_the_title.fixes
    assert "as text (I could not read your screenshot)" in from_the_title.comment
    assert "screenshot" not in answer(f"{NO_KERNEL}\n{PICTURE}").comment
    assert "as text (I could not read `train.log`)" in answer(f"{NO_KERNEL}\n{LOG}").comment


def test_words_in_a_log_are_not_the_reporter_s():
    assert answer("I get OOM on my GPU").respond
    assert not answer("The menu is empty.", log="I get OOM on my GPU").respond
    assert answer(NO_KERNEL, log="hope this helps").respond


def test_a_pictured_check_counts_where_the_issue_is_about_the_gpu():
    check = "Num GPUs Available: 0"
    assert answer(title="Trouble with my GPU", picture=check).signature == "no-gpu-visible"
    assert not answer(title="The dark theme hides the prompt", picture=check).respond
