"""A real PostgreSQL in a scratch folder, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support.server import PATIENCE, until


def find_postgres():
    """The folder of PostgreSQL's programs, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, durable=False):
        self._programs = find_postgres()
        self._settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        self._settings |= {} if durable else {"fsync": "off"}
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="catamaran-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["-U", "catamaran", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        if self._run("initdb", *options).wait(PATIENCE):
            raise RuntimeError(self._log)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self._process = self._run("postgres", "-p", str(self._port), *settings)
        until(self._is_ready)

    def stop(self):
        self._process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        self._process.wait(PATIENCE)

    def new_database(self):
        """The address of an empty one."""
        name = f"catamaran_{next(self._numbers)}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    @property
    def _log(self):
        return (self._folder / "log").read_text(encoding="utf-8")

    def _run(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            command = [self._programs / program, "-D", self._folder / "data", *arguments]
            return subprocess.Popen(
                command, user=self._user, cwd=self._folder, stdout=log, stderr=log
            )

    def _url(self, name):
        return f"postgresql://catamaran@127.0.0.1:{self._port}/{name}"

    def _connect(self):
        import psycopg

        return psycopg.connect(self._url("postgres"), autocommit=True)

    def _is_ready(self):
        import psycopg

        assert self._process.poll() is None, self._log
        try:
            self._connect().close()
        except psycopg.OperationalError:
            return False
        return True
