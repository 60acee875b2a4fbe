"""Where this server can be reached, and links that say so."""

import ipaddress
import socket
from urllib.parse import urlsplit

import segno

from catamaran.core.errors import BadInput
from catamaran.core.text import quoted
from catamaran.server.config import Config
from catamaran.server.http.schemas.answers import Address, Link, Links

# Interfaces that lead to containers and virtual machines, not to anyone's phone.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "bridge")


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def network_address(bound: str) -> str | None:
    """The address for other devices, given the one that the server is bound to."""
    address = ipaddress.ip_address(bound)
    if address.is_loopback:
        return None
    return _interface_address() if address.is_unspecified else bound


def _interface_address() -> str | None:
    """Read from the system's list of interfaces, so that nothing is sent to find it."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def read_public_url(text: str) -> str:
    """The address as a browser writes it in its Origin header."""
    try:
        url = urlsplit(text.strip())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        name = ""
    if not name or url.scheme not in ("http", "https"):
        raise BadInput(f"--public-url: {quoted(text)} is not like https://games.example.org")
    if url.path.strip("/") or url.query or url.fragment or url.username:
        raise BadInput("--public-url: give a name and perhaps a port, with no path after it")
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{f'[{name}]' if ':' in name else name}{'' if usual else f':{port}'}"


def addresses(config: Config) -> list[Address]:
    """The widest reach first; none when only this computer can reach the server."""
    found: list[Address] = []
    if config.public_url:
        found.append({"url": config.public_url, "reach": "internet"})
    if config.network_url:
        found.append({"url": config.network_url, "reach": "network"})
    return found


def links_to(config: Config, own_url: str, path: str) -> Links:
    """``own_url`` is the address that the caller used, for when there is no better."""
    found = [
        Link(url=each["url"] + path, reach=each["reach"], qr=_qr(each["url"] + path))
        for each in addresses(config)
    ]
    local = own_url.rstrip("/") + path
    return {"links": found or [Link(url=local, reach="computer", qr=_qr(local))]}


def _qr(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
