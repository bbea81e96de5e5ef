"""Addresses are only parsed here. Nothing is fetched."""

import pytest
from cuda_medic.reading.attached import Attachment, Passage
from cuda_medic.reading.links import links_in
from cuda_medic.reading.report import read_report

SITE, UUID = "https://github.example", "0a1b2c3d-0000-4000-8000-00000000abcd"
LOG, IMAGE = f"{SITE}/user-attachments/files/17/train.log", f"{SITE}/user-attachments/assets/{UUID}"


@pytest.mark.parametrize(
    "url",
    [
        IMAGE,
        f"{SITE}/lab/project/assets/123/{UUID}",
        f"https://user-images.example/123/456-{UUID}.png",
        f"https://private-user-images.example/123/456-{UUID}.jpg?jwt=e.y-J_x",
        f"{SITE}/storage/user/3/files/{UUID}",
    ],
)
@pytest.mark.parametrize("form", ["![image]({})", '<img width="9" alt="Image"\n src="{}" />', "see {}.", "[shot]({})"])
def test_each_form_of_an_uploaded_image(url, form):
    assert links_in(form.format(url)) == [(url, "screenshot", True, True)]


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("user-attachments/files/17/train.log", "train.log"),
        ("lab/project/files/17/slurm-4.OUT", "slurm-4.OUT"),
        ("user-attachments/files/17/%E6%97%A5%E5%BF%97.tar.gz", "日志.tar.gz"),
    ],
)
def test_a_log_is_named_by_its_address(path, name):
    assert links_in(f"[anything]({SITE}/{path})") == [(f"{SITE}/{path}", name, False, True)]


@pytest.mark.parametrize(
    "text",
    [
        f"{SITE}/lab/project/blob/main/requirements.txt",
        f"{SITE}/lab/project/releases/download/v1/logs.zip",
        f"[paper]({SITE}/user-attachments/files/17/paper.pdf)",
        f"<!-- For example: ![image]({IMAGE}) -->",
    ],
)
def test_other_addresses_are_no_attachments(text):
    assert links_in(text) == []


def test_a_picture_from_elsewhere_is_a_picture_but_no_upload():
    assert [(link.is_image, link.is_upload) for link in links_in(f"![x]({SITE}/settings/tokens)")] == [(True, False)]


def test_a_fact_names_the_file_and_line_under_the_message_that_links_to_it():
    log = Attachment("train.log", (Passage(1, "start"), Passage(700, "\nPyTorch version: 2.1.0")), url=LOG)
    line = read_report("It stops.", replies=["Thanks", f"[log]({LOG})"], attachments=[log]).facts["torch"].line
    assert (line.part, line.file, line.number) == ("reply 2", "train.log", 701)


def test_a_file_that_this_report_does_not_link_to_stays_out():
    log = Attachment("train.log", (Passage(1, "PyTorch version: 2.1.0"),), url=LOG)
    report = read_report(f"![image]({IMAGE})", attachments=[log])
    assert "torch" not in report.facts
    assert [link.url for link in report.unread] == [IMAGE]


def test_typed_facts_win_over_pictured_ones():
    shot = Attachment("screenshot", (Passage(1, "PyTorch version: 2.7.0\nPython version: 3.10.4"),), True, IMAGE)
    report = read_report(f"I use torch 2.1.0 ![image]({IMAGE})", attachments=[shot])
    assert (report.facts["torch"].value, report.facts["python"].value) == ("2.1.0", "3.10.4")
    assert report.without_pictured_numbers.facts.keys() & {"torch", "python"} == {"torch"}
