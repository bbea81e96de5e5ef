"""A PostgreSQL of the tests' own, on loopback, made from the programs on this machine."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

MISSING = "needs PostgreSQL's server programs: on Debian or Ubuntu, `apt-get install postgresql`"


def find_programs():
    """The folder of initdb and pg_ctl, or None. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = Path(on_path).resolve() if on_path else max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and found.parent


class Postgres:
    def __init__(self):
        self._programs = find_programs()
        # PostgreSQL will not run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._names = itertools.count()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="cuda-medic-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "--username=medic", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        self._port = _unused_port()
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\nunix_socket_directories = ''\n")
            settings.write("fsync = off\n")  # No test cuts the power.
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "--log=log", "--wait", "--timeout=120")

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "--mode=fast", "--wait", "--timeout=120")

    def new_database(self):
        """Returns its address."""
        name = f"medic{next(self._names)}"
        self._run("createdb", "--host=127.0.0.1", f"--port={self._port}", "--username=medic", name)
        return f"postgresql://medic:the-database-password@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def _unused_port():
    """Below the range that the system hands out, so that nothing takes it while a test has stopped the server."""
    for port in range(20_000 + os.getpid() % 10_000, 32_000):
        try:
            with socket.create_server(("127.0.0.1", port)):
                return port
        except OSError:
            continue
    raise AssertionError("no free port")
