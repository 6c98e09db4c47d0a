"""What a laptop at a party table says about itself to whoever asks."""

from attrs import evolve

from snapnet.roles.party import Party
from snapnet.roles.player import Player
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Status


def status_of(key: bytes, player: Player, party: Party | None) -> Status:
    view = player.view
    room = party.room if party else view.room
    assert room
    status = Status(
        VERSION,
        room.table,
        room.title,
        "seeking",
        nonce=bytes(16),
        rules=room.settings.rules,
        people=sum(member.present and member.plays for member in room.members),
        locked=room.locked,
        key=key,
        seq=view.update.seq if view.update else 0,
    )
    if party:
        return evolve(status, standing="hosting", playing=party.host.is_playing, beat=party.beat)
    if player.link:
        return evolve(status, standing="seated", host=(player.link.address,))
    return status
