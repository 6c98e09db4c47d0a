"""How a browser gets to a table."""

from attrs import field, frozen

from snapnet.reason import Notice, Refused
from snapnet.wire.address import Address


@frozen
class Invitation:
    address: Address | None  # None while the host has no network
    local: Address  # where the host reaches itself
    code: str | None = field(default=None, repr=False)  # the join code, if there is a password
    has_other_address: bool = False  # so `NextAddress` is worth offering

    @property
    def page(self) -> str:
        """The page's address, as a person would type it."""
        return (self.address or self.local).origin

    @property
    def url(self) -> str:
        """What the QR code holds. A browser keeps what follows the # to itself."""
        return f"{self.page}/#{self.code}" if self.code else f"{self.page}/"


def screen_news(invitation: Invitation | None) -> Notice | Refused:
    """The answer to `OpenScreen`."""
    if invitation is None:
        return Refused("no-page")
    return Notice("screen", url=f"{invitation.local.origin}/screen")
