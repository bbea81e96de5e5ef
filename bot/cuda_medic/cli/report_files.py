"""Reads a report from disk, or any file that could be attached to one. The bytes tell which it is."""

import asyncio
from pathlib import Path

from cuda_medic.attachments.limits import UnreadableError
from cuda_medic.attachments.ocr import is_image, read_image
from cuda_medic.attachments.repair import repair
from cuda_medic.attachments.unpacking import is_archive, is_structured, unpack
from cuda_medic.cli.inputs import InputError, Issue, name_of, parse_report, read_bytes, text_of
from cuda_medic.diagnosis import Config
from cuda_medic.reading.attached import Attachment, Passage


def read_issue(file: str, config: Config | None) -> Issue:
    data, name = read_bytes(file), Path(name_of(file)).name
    try:
        if is_image(data):
            text = repair(asyncio.run(read_image(data)), config)
            return Issue("", attachments=(Attachment(name, (Passage(1, text),), is_image=True),))
        if not is_archive(data):
            issue = parse_report(text := text_of(file, data))
            if issue.body != text or not is_structured(text):
                return issue
        return Issue("", attachments=tuple(unpack(name, data)))
    except UnreadableError as error:
        raise InputError(f"{name_of(file)}: {error}") from None
