"""How others join: the QR code, the page's address, and what to type on a laptop."""

from snapnet.server.commands import Lock, NextAddress, OpenScreen
from snapnet.text import Text
from snapnet.ui.blocks import Area, Block, Headline, HowToJoin, Paragraph, Tone
from snapnet.ui.offer import Offer
from snapnet.wire.address import Addresses
from snapnet.wire.invitation import Invitation

# Translators: of a table or class: nobody else can join.
LOCKED = Text("locked")

_NO_NETWORK = Text("No network yet. Join a Wi-Fi network, and the address will appear here.")
_WI_FI = Text("If the page will not open, put the phone on this Wi-Fi, with mobile data off.")


def how_to_join(
    invitation: Invitation | None, addresses: Addresses, area: Area = Area.MAIN
) -> tuple[Block, ...]:
    """Most people have a browser, so its address is the one in large type."""
    if not addresses:
        return (Paragraph(_NO_NETWORK, Tone.BAD, area=area),)
    command = _command(addresses)
    if not (invitation and invitation.address):
        return (
            Paragraph(Text("To join, choose Join a table in snapnet, or type:"), area=area),
            Headline(command, shorter=(str(addresses[0]),), area=area),
        )
    block = HowToJoin(
        url=invitation.url,
        address=invitation.page.removeprefix("http://"),
        caption=Text("To join in a browser, open {page}", page=invitation.page),
        code=Text("Join code {code}", code=invitation.code) if invitation.code else None,
        advice=(Text("On a laptop with snapnet, type: {command}", command=command), _WI_FI),
        area=area,
    )
    return (block,)


def in_a_line(invitation: Invitation | None, addresses: Addresses) -> Text:
    """For latecomers, once the QR code has gone from the screen."""
    if not addresses:
        return Text("No network yet")
    if not (invitation and invitation.address):
        return Text("To join: {how}", how=_command(addresses))
    if invitation.code:
        return Text("To join: {page}, code {code}", page=invitation.page, code=invitation.code)
    return Text("To join: {how}", how=invitation.page)


def lock_offer(*, is_locked: bool, is_hinted: bool = True) -> Offer:
    if is_locked:
        label, help, command = Text("Unlock"), Text("Let newcomers in again."), "unlock"
    else:
        label, help, command = Text("Lock"), Text("Keep newcomers out."), "lock"
    return Offer(("l",), label, Lock(not is_locked), help, command=command, is_hinted=is_hinted)


def page_offers(invitation: Invitation | None, *, is_hinted: bool = True) -> list[Offer]:
    """What a host can do about the page, if they serve one."""
    if invitation is None:
        return []
    offers = [
        Offer(
            ("v",),
            Text("Big screen"),
            OpenScreen(),
            Text("Open the big screen in a browser, for a TV."),
            command="screen",
            is_hinted=is_hinted,
        )
    ]
    if invitation.has_other_address:
        other = Offer(
            ("d",),
            Text("Next address"),
            NextAddress(),
            Text("Show this laptop's next address, if phones cannot reach this one."),
            command="next-address",
            is_hinted=is_hinted,
        )
        offers.append(other)
    return offers


def _command(addresses: Addresses) -> str:
    return f"snapnet join {addresses[0]}"
