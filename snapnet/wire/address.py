"""Where a laptop can be reached."""

import ipaddress
from typing import Annotated

from attrs import frozen

from snapnet.wire import limits
from snapnet.wire.limits import Between, Port


@frozen
class Address:
    """A numeric address: no peer can make another look up a name."""

    host: Annotated[str, Between(1, limits.MAX_HOST_CHARS)]
    port: Port = limits.DEFAULT_PORT

    def __attrs_post_init__(self) -> None:
        ipaddress.ip_address(self.host)

    def __str__(self) -> str:
        """The address as a person would type it after `snapnet join`."""
        return self.host if self.port == limits.DEFAULT_PORT else self._with_port()

    def _with_port(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def origin(self) -> str:
        """The address as a browser writes it."""
        return f"http://{self._with_port()}"

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.host).is_loopback


Addresses = Annotated[tuple[Address, ...], Between(0, limits.MAX_ADDRESSES)]
