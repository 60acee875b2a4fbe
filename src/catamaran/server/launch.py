"""Starting a server: take a port, open the database, say where it is, and serve."""

import errno
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import segno
import uvicorn

from catamaran.core.errors import BadInput
from catamaran.core.text import quoted
from catamaran.server.app import create_app
from catamaran.server.config import LARGEST_MESSAGE, Config
from catamaran.server.http.addresses import network_address, url_of
from catamaran.server.storage.connecting import open_database

USUAL_PORT = 8000
PORTS_TO_TRY = 100
BACKLOG = 2048
OPEN_FILES = 10_240  # the most that macOS grants
OBJECTS_BETWEEN_COLLECTIONS = 5000
SECONDS_A_THREAD_KEEPS_THE_LOCK = 0.001
SECONDS_TO_FINISH = 3
SECONDS_KEPT_ALIVE = 75  # longer than proxies keep theirs


def launch(config: Config, host: str, port: int | None, browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    with listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        if shared := network_address(bound):
            config = replace(config, network_url=url_of(shared, port))
        config = replace(config, allowed_hosts=(*config.allowed_hosts, host))
        app = create_app(config, open_database(config.database))
        url = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)
        _announce(url, config, everywhere=bound in ("0.0.0.0", "::"))
        if browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        allow_many_sockets()
        _shorten_pauses()
        settings = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=BACKLOG,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # updates are a few kB: not worth a zlib for each socket
            timeout_keep_alive=SECONDS_KEPT_ALIVE,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def listen(host: str, port: int | None) -> socket.socket:
    """A port that is named is that or nothing. Otherwise it is the first free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    ports = range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            listener = socket.create_server(
                (host, number), family=family, backlog=BACKLOG, dualstack_ipv6=both
            )
        except (OSError, TypeError, ValueError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise BadInput(f"--host: {quoted(host)} is no address of this computer") from None
            if port is not None:
                cause = "is taken" if code == errno.EADDRINUSE else "is not open to this user"
                raise BadInput(f"--port: {port} {cause}; leave it out for a free one") from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            return listener
    raise BadInput(f"ports {ports[0]} to {ports[-1]} are all taken; name another with --port")


def _announce(url: str, config: Config, everywhere: bool) -> None:
    print(f"Catamaran is at {url}")
    if config.public_url:
        print(f"From anywhere: {config.public_url}")
    if config.network_url:
        print(f"On this network: {config.network_url}")
    elif everywhere:
        print("This computer is on no network now, so no other device can reach it.")
    elif not config.public_url:
        print("Only this computer can reach it. For others on your network, add --host 0.0.0.0")
    if shared := config.network_url or config.public_url:
        has_blocks = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(shared).terminal(sys.stdout, compact=has_blocks, border=2)
    print("Press Ctrl-C to stop. Games are kept.", flush=True)


def _has_a_screen() -> bool:
    """Without one, Linux would open a text browser on top of the server's own terminal."""
    return sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )


def _shorten_pauses() -> None:
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SECONDS_A_THREAD_KEEPS_THE_LOCK)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
