"""Turning what the core sends into messages."""

from snapnet.reason import Dismissed, Refused
from snapnet.runtime.effects import Outgoing
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye, Message, Refusal
from snapnet.words import sentence


def for_the_wire(message: Outgoing) -> Message:
    """`message` as it is sent. Only another version is sent words, as it may not know the key."""
    match message:
        case Refused():
            return Refusal.of(message)
        case Dismissed(code="version"):
            has_page = "page" in message.values
            return Bye("version", version=VERSION, page=has_page, text=str(sentence(message)))
        case Dismissed():
            return Bye.of(message)
    return message
