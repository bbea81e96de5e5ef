"""What these tests need beyond Python."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

installs = pytest.mark.skipif(
    not (os.environ.get("TEST_INSTALLS") and os.name == "posix" and shutil.which("bash")),
    reason="installs packages from the package index, with bash: set TEST_INSTALLS=1",
)
