"""Keeps other sites' pages out, and finds who a request is from."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from ..config import Config

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
SAFETY_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "forgehall",
}


class Guard:
    def __init__(self, config: Config) -> None:
        self._proxies = config.proxies
        self._public = _origin(config.public_url)
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", config.listen.host}
        self._names |= {self._public[1]} if self._public else set()

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A stranger's site can point its own name at this server, but not a name of ours or a number."""
        own = _origin(f"{request.scheme}://{request.headers.get(hdrs.HOST, '')}")
        if not own or not (own[1] in self._names or _as_number(own[1])):
            raise web.HTTPMisdirectedRequest(text="This server has another name. Its host can add one with --web-url.")
        origin = request.headers.get(hdrs.ORIGIN)  # Browsers always send it where it matters. Programs need not.
        if origin is not None and (_origin(origin) or "") not in (own, self._public):
            raise web.HTTPForbidden(text="Only this server's own page may ask. Behind a proxy, give --web-url.")
        return await handler(request)

    def client(self, request: web.Request) -> str:
        """The client's IP address. Each named proxy vouches for the address before it, and nobody else does."""
        address = request.remote or ""
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [])).split(",")
        while forwarded and self.is_proxy(address) and (earlier := _as_number(forwarded.pop().strip())):
            address = str(earlier)
        return address

    def is_proxy(self, address: str) -> bool:
        number = _as_number(address)
        return number is not None and any(number in network for network in self._proxies)


async def add_safety_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SAFETY_HEADERS)


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.username is None:
            return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        pass
    return None


def _as_number(host: str) -> IPv4Address | IPv6Address | None:
    try:
        number = ip_address(host)
    except ValueError:
        return None
    return number.ipv4_mapped or number if isinstance(number, IPv6Address) else number
