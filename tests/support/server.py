"""A real ``catamaran serve``, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.forks import Fork

PATIENCE = 120


def until(condition, seconds=PATIENCE):
    """The first true value of ``condition()``."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def _fresh(module, arguments, env, log):
    with log.open("ab") as file:
        return subprocess.Popen(
            [sys.executable, "-m", module, *arguments],
            env=env,
            cwd=Path(__file__).parents[2],
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
        )


class Server:
    """Starts on entering ``with``. A restart keeps the port, the data folder and the log.

    It has no rate limits, unless ``limits`` is set, and prepares a strong bot only when asked to.
    In a test it is a ``Fork``, unless ``fresh`` asks for a new Python. Scripts always get one.
    """

    def __init__(
        self, folder, *flags, database=None, limits=False, env=None, module="catamaran", fresh=False
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database
        self.port = 0
        self.process = None
        forked = "PYTEST_CURRENT_TEST" in os.environ and not fresh
        self._module, self._launch = module, Fork if forked else _fresh
        self._command = ["serve", "--no-browser", "--no-warm-up"]
        self._command += [*([] if limits else ["--no-limits"]), *map(str, flags)]
        self._command += ["--database", database] if database else []
        self._env = {"CATAMARAN_DATA_DIR": str(self.folder), "PYTHONUTF8": "1", **(env or {})}
        self._log = self.folder / "server.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        self._log.touch()
        earlier, arguments = len(self.log), [*self._command, "--port", str(self.port)]
        self.process = self._launch(self._module, arguments, os.environ | self._env, self._log)

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"Catamaran is at http://\S+:(\d+)\s", self.log[earlier:])

        try:
            self.port = int(until(announced)[1])
            with self.client() as client:
                client.get("/healthz").raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def client(self, **settings):
        # Loading certificates would take longer than most tests, and there is no TLS here.
        settings = {"timeout": PATIENCE, "trust_env": False, "verify": False} | settings
        return httpx.Client(base_url=self.url, **settings)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """As kill -9 does."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
