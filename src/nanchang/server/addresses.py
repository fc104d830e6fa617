"""Where other people's phones can reach this server."""

import ipaddress
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr
import psutil

from nanchang.app.table.messages.finding import Reach
from nanchang.game.errors import InputError

_VIRTUAL_ADAPTER = re.compile(
    r"docker|veth|bridge|virbr|vmnet|vmware|virtual|vbox|wsl|tun|tap|vpn|wireguard|zerotier|tailscale|hamachi|ipsec"
    r"|^(br-|wg|zt|feth|ppp|lxc|lxd|cni|podman)",
    re.IGNORECASE,
)
# Tailscale and its like hand out the first, and the tunnels of proxy tools the second.
_TUNNEL_NETWORKS = (ipaddress.ip_network("100.64.0.0/10"), ipaddress.ip_network("198.18.0.0/15"))
_DOMAIN = re.compile(r"([a-z0-9-]+\.)*[a-z][a-z0-9-]*")
_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first: live before down, real before virtual."""
    # On Windows only ifaddr gives the driver's name, which is what tells a VPN; only psutil tells what is up.
    names = {each.address: name for name, addresses in psutil.net_if_addrs().items() for each in addresses}
    states, found = psutil.net_if_stats(), []
    for adapter in ifaddr.get_adapters():
        for text in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            address, name = ipaddress.ip_address(text), names.get(text, "")
            state = states.get(name)
            virtual = (
                any(map(_VIRTUAL_ADAPTER.search, (adapter.nice_name, name)))
                or any(address in network for network in _TUNNEL_NETWORKS)
                or (state is not None and "pointopoint" in state.flags)
            )
            if not address.is_loopback and not address.is_link_local:
                down = state is not None and not state.isup
                found.append((down, virtual, not text.startswith("192.168."), not address.is_private, text))
    return [text for *_, text in sorted(found)]


def listening_urls(host: str, port: int) -> list[str]:
    """Addresses of a server bound to `host`: first the one for this computer, then those for others."""
    hosts = ["localhost", *lan_addresses()] if host in ("0.0.0.0", "::", "") else [host]
    return [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts]


def reach_of(url: str) -> Reach:
    host = urlsplit(url).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "this_computer"
        return "this_network" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "this_computer"
    return "anywhere" if address.is_global else "this_network"


def parse_public_url(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise InputError(
        f"--public-url 应写成 https://example.com 这样，不带路径，而不是 {text!r}",
        f"--public-url must look like https://example.com, with no path, not {text!r}",
    )


def parse_domain(text: str) -> str:
    """The origin for a name as people paste it, with or without https:// and a port."""
    with suppress(ValueError):
        parts = urlsplit(
            "//" + unicodedata.normalize("NFKC", text).strip().lower().removeprefix("https://").rstrip("/")
        )
        name = (parts.hostname or "").encode("idna").decode().removesuffix(".")
        if _DOMAIN.fullmatch(name) and parts.port not in (0, 80) and not (parts.path or parts.query or parts.username):
            return f"https://{name}" if parts.port in (None, 443) else f"https://{name}:{parts.port}"
    raise InputError(
        f"--domain 应是一个域名，如 majiang.example.com，可以带端口，而不是 {text!r}",
        f"--domain must be a name such as majiang.example.com, with a port if need be, not {text!r}",
    )


def parse_metrics(text: str) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    if not (port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise InputError(
            f"--metrics 应写成 端口 或 地址:端口，而不是 {text!r}", f"--metrics must be PORT or HOST:PORT, not {text!r}"
        )
    return host.strip("[]") or "127.0.0.1", int(port)


def parse_proxy(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text.strip(), strict=False))
    except ValueError:
        raise InputError(
            f"--proxy 应是 IP 地址或网段，如 127.0.0.1，而不是 {text!r}",
            f"--proxy must be an IP address or network, such as 127.0.0.1, not {text!r}",
        ) from None


def as_peers(proxies: Iterable[str]) -> list[str]:
    """A server that listens on IPv6 too sees the peer 192.0.2.1 as ::ffff:192.0.2.1, so both forms are given."""
    networks = list(map(ipaddress.ip_network, proxies))
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4]
    return [*map(str, networks), *mapped]
