"""``python -m MODULE``, but forked from a process that has already imported the server.

Those imports take over a second, and the tests start dozens of servers.
"""

import multiprocessing
import os
import runpy
import sys

_CONTEXT = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
_CONTEXT.set_forkserver_preload(["catamaran.cli", "catamaran.server.launch"])


class Fork(_CONTEXT.Process):
    """Starts at once, and is then handled as a ``Popen`` is."""

    def __init__(self, module, arguments, env, log):
        super().__init__(target=_run, args=[module, arguments, env, log])
        self.start()

    def poll(self):
        return self.exitcode

    def wait(self, seconds=None):
        self.join(seconds)
        assert self.exitcode is not None, "the process did not end"


def _run(module, arguments, env, log):
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8")
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)
