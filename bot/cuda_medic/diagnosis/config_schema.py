"""What a repository's config may say. It is a released format: add keys, never rename one."""

from typing import Annotated, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, Field

from cuda_medic.diagnosis.limits import check_pattern
from cuda_medic.diagnosis.schema import Fixes, Playbook, Several, Strict, pattern


def _check_range(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(f"{text!r} is no version range such as '>=1.9,<2.1' or '==1.13.1'") from None
    return text


_Range = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(_check_range)]
_Label = Annotated[str, Field(min_length=1, max_length=50)]
_Phrase = Annotated[str, Field(max_length=200)]


class Supported(Strict):
    torch: _Range | None = None
    torchvision: _Range | None = None
    torchaudio: _Range | None = None
    tensorflow: _Range | None = None
    jax: _Range | None = None
    python: _Range | None = None
    cuda: _Range | None = None


class Hint(Strict):
    flag: _Phrase | None = Field(default=None, description="The project's own option for this setting.")
    known_good: _Phrase | None = Field(default=None, description="A value that is known to work, and where.")


class Hints(Strict):
    batch_size: Hint = Hint()
    device_arg: Hint = Hint()


class Labels(Strict):
    error: _Label | None = Field(default=None, description="For an issue with an error that a playbook knows.")
    needs_info: _Label | None = Field(default=None, description="For an issue on which the bot's questions are open.")


class Ignore(Strict):
    maintainers: bool = Field(
        default=False, description="Issues opened by somebody with the triage role or a higher one."
    )
    labels: Several[_Label] = ()
    authors: Several[_Phrase] = ()
    titles: Annotated[Several[Annotated[str, AfterValidator(check_pattern)]], Field(max_length=20)] = ()


class PlaybookFile(Strict):
    """A file in `.github/cuda-medic/`."""

    playbooks: tuple[Playbook, ...] = Field(default=(), description="The id of a built-in playbook replaces that one.")
    add_fixes: dict[str, Fixes] = Field(default={}, description="Fixes to put first, by playbook id or by signature.")


class Settings(PlaybookFile):
    """`.github/cuda-medic.yml`."""

    mode: Literal["auto", "labels", "command", "off"] = Field(default="auto", description="What the bot does unasked.")
    commands: Literal["maintainers", "reporter", "anyone"] = Field(
        default="maintainers", description="Who may /diagnose."
    )
    labels: Labels = Field(default=Labels(), description="The labels to set. None unless named here.")
    ignore: Ignore = Field(default=Ignore(), description="Issues that get nothing unasked.")
    catch_all: bool = Field(default=True, description="With false, speak unasked only when a specific cause is found.")
    attachments: bool = Field(default=True, description="With false, attached logs and screenshots are never fetched.")
    supported: Supported = Field(default=Supported(), description="The version ranges that the project works with.")
    hints: Hints = Field(default=Hints(), description="The project's own options, for use in the built-in fixes.")
    footer: str | None = Field(default=None, max_length=500, description="Markdown to end each diagnosis with.")
    disable: Several[str] = Field(
        default=(), description="Playbook ids, or signatures to turn off all their built-in ones."
    )

    def reason_to_keep_quiet(self, title: str, author: str | None, labels: Several[str]) -> str | None:
        """Why an issue gets no unasked comment, as far as that shows without asking GitHub."""
        if self.mode != "auto":
            return f"the mode is {self.mode}"
        return self.reason_to_ignore(title, author, labels)

    def reason_to_ignore(self, title: str, author: str | None, labels: Several[str]) -> str | None:
        if author and author.lower() in (name.lower().removeprefix("@") for name in self.ignore.authors):
            return "its author is ignored"
        if {name.lower() for name in labels} & {name.lower() for name in self.ignore.labels}:
            return "it has an ignored label"
        if any(pattern(source).search(title[:1000]) for source in self.ignore.titles):
            return "its title is ignored"
        return None
