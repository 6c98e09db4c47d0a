"""Which of a host's addresses is put first, and so is shown and held in the QR code."""

from snapnet.runtime.inputs import Listening
from snapnet.wire.address import Address


class AddressChoice:
    """The likeliest address, until the host steps to another. That one stays while it exists."""

    def __init__(self) -> None:
        self._listening: Listening | None = None
        self._chosen: Address | None = None

    def note(self, listening: Listening) -> Listening:
        """Takes the addresses as the network has them, and returns them with the chosen first."""
        self._listening = listening
        ordered = sorted(listening.addresses, key=lambda address: address != self._chosen)
        return listening._replace(addresses=tuple(ordered))

    def step(self) -> Listening | None:
        """Chooses the next address, after the last the first. Returns None if there is no other."""
        if self._listening is None or len(self._listening.addresses) < 2:
            return None
        addresses = self._listening.addresses
        present = addresses.index(self._chosen) if self._chosen in addresses else 0
        self._chosen = addresses[(present + 1) % len(addresses)]
        return self.note(self._listening)
