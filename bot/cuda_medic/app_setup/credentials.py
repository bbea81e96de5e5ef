"""Saves a new App's credentials in `.env`, where the settings are read from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dotenv import set_key


class CannotSave(Exception):
    """The message names the file and the cause."""


def env_file() -> Path:
    return Path(".env").resolve()


def check_saving() -> None:
    """GitHub hands the credentials out once, so this is tried before the App is created."""
    with _draft():
        pass


def save_credentials(app_id: int, private_key: str, webhook_secret: str) -> None:
    """All three or none, readable by the owner alone from the first byte. The file's other lines stay."""
    with _draft() as draft:
        set_key(draft, "CUDA_MEDIC_APP_ID", str(app_id))
        set_key(draft, "CUDA_MEDIC_WEBHOOK_SECRET", webhook_secret)
        set_key(draft, "CUDA_MEDIC_PRIVATE_KEY", "\\n".join(private_key.splitlines()), quote_mode="never")
        draft.chmod(0o600)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(env_file())


@contextmanager
def _draft() -> Iterator[Path]:
    """A copy of the file, in a folder beside it that only its owner can enter."""
    target = env_file()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".env-") as folder:
            draft = Path(folder, "draft")
            draft.write_text(target.read_text("utf-8-sig") if target.exists() else "", "utf-8")
            yield draft
    except (OSError, UnicodeError) as error:
        raise CannotSave(f"cannot write {target}: {getattr(error, 'strerror', None) or error}") from error
