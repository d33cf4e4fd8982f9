"""The addresses at which the page and the terminals' port are reached."""

from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from forgehall_net.server.listener import Server
from forgehall_net.wire.address import Address, is_loopback

from .config import Config


class Links:
    def __init__(self, server: Server, config: Config) -> None:
        self.port = config.listen.port
        self._server, self._config = server, config

    @property
    def own_url(self) -> str:
        """The page, from this computer."""
        return self._url(self._config.listen.from_here())

    @property
    def link(self) -> str:
        """The page, from another computer. It is empty if no other can reach it."""
        listen = self._config.listen
        return self._config.public_url or ("" if is_loopback(listen.host) else self._url(_from_elsewhere(listen)))

    def terminal(self, page_host: str) -> str:
        """What `forgehall join` takes, for someone who reaches the page at `page_host`. Empty if they cannot."""
        address = self._server.address
        if is_loopback(address.host):
            return "" if self.link else str(address)
        host = urlsplit(self.link).hostname if is_loopback(page_host) else page_host
        return str(replace(address, host=host) if host else _from_elsewhere(address))

    def _url(self, address: Address) -> str:
        return f"{'https' if self._server.tls else 'http'}://{replace(address, port=self.port).endpoint}/"


def _from_elsewhere(listen: Address) -> Address:
    """Prefer a number to this computer's name, which a phone can seldom look up."""
    if listen.from_here() == listen:
        return listen
    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [each for each in own if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]
    usable.sort(key=lambda each: not each.startswith("192.168."))  # Home networks, before those of containers.
    return replace(listen, host=usable[0]) if usable else listen.from_elsewhere()
