import pytest
from cuda_medic.triage.marker import Marker, find_marker, hash_of, with_marker
from markdown_it import MarkdownIt

# The first 16 digits of `printf Hello | sha256sum`.
RELEASED = "Hello\n\n<!-- cuda-medic v1 error=out-of-memory hash=185f8db32271fe25 command=42 -->"


def test_the_released_format_is_written_and_read():
    assert with_marker("Hello\n", Marker("out-of-memory", command=42)) == RELEASED
    assert find_marker(RELEASED) == Marker("out-of-memory", "185f8db32271fe25", 42)


def test_a_later_version_is_still_recognised():
    assert find_marker("<!-- cuda-medic v7 error=x pinned command=soon more=1 -->") == Marker("x", "", None)


def test_the_hash_shows_an_edit_but_not_new_line_ends():
    body = with_marker("One\nTwo", Marker("x"))
    resaved = body.replace("\n", "\r\n") + "\r\n"
    assert find_marker(resaved).hash == hash_of(resaved)
    for edited in (body.replace("Two", "Three"), f"Wrong!\n{body}", f"{body}\nWrong!"):
        assert find_marker(edited).hash != hash_of(edited)


def test_no_name_of_an_error_breaks_out_of_the_marker():
    error = "a b --> <b>\n=%"
    body = with_marker("Hello", Marker(error))
    assert find_marker(body).error == error
    block = MarkdownIt().parse(body)[-1]
    assert (block.type, block.content.count(">")) == ("html_block", 1)


@pytest.mark.parametrize("form", ["> {}", "`{}`", "see {}", "{} and more"])
def test_a_quoted_marker_is_none(form):
    assert find_marker(form.format(RELEASED.splitlines()[-1])) is None
