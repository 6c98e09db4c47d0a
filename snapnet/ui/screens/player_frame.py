"""What every screen of a player has around its blocks: the message, the help and the facts."""

from attrs import evolve

from snapnet.reason import Notice, Refused
from snapnet.text import Text, Value
from snapnet.ui.blocks import Area, Block, Paragraph, Tone
from snapnet.ui.offer import Offer
from snapnet.ui.phrases import milliseconds, room_titles, some_of
from snapnet.ui.screen import Screen
from snapnet.ui.screens import joining
from snapnet.ui.screens.how_to_play import FAIRNESS, how_to_play
from snapnet.ui.screens.player_offers import PLAY_ON, standing_offers
from snapnet.ui.screens.signs import Sign, badge_of, signed, with_badge
from snapnet.ui.states.player import PlayerState
from snapnet.words import sentence

_MOST_MISSING_NAMED = 2


def framed(screen: Screen, state: PlayerState, now_us: int) -> Screen:
    news = state.news_at(now_us)
    stale_times = [screen.stale_us]
    if news and not state.awaits_a_card:
        stale_times.append(news.until_us)
    notes = (Paragraph(note, Tone.ACCENT, area=Area.TOP) for note in state.notes)
    return evolve(
        screen,
        blocks=(*notes, *screen.blocks),
        facts=(*screen.facts, *_facts(state)),
        message=_message(state, now_us) or screen.message,
        offers=without_taken_keys((*screen.offers, *standing_offers(state))),
        help=_help(state),
        since_us=state.changed_us,
        stale_us=min((us for us in stale_times if us is not None), default=None),
    )


def without_taken_keys(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    """A player may bind a move to a command's key. That command is then taken from help."""
    taken: set[str] = set()
    kept = []
    for offer in offers:
        keys = tuple(key for key in offer.keys if key not in taken)
        taken.update(keys)
        if keys and keys == offer.keys:
            kept.append(offer)
        elif keys:
            kept.append(evolve(offer, keys=keys))
        elif not offer.move:
            kept.append(evolve(offer, is_hinted=False))
    return tuple(kept)


def _facts(state: PlayerState) -> list[Value]:
    view, room = state.view, state.room
    facts: list[Value] = []
    if room.locked:
        facts.append(joining.LOCKED)
    if room.lesson and view.me:
        facts.append(with_badge(badge_of(view, view.me), view.me))
    elif view.practice:
        facts.append(Text("Practice"))
    elif view.playing and (view.hosting or view.invitation) and not room.locked:
        facts.append(joining.in_a_line(view.invitation, room.addresses))
    else:
        facts.append(room_titles(room.title)[room.kind])
    return facts


def _message(state: PlayerState, now_us: int) -> Paragraph | None:
    """Who is being waited for, else news, else why this player cannot play."""
    if held := _held(state):
        return held
    if news := state.news_at(now_us):
        return Paragraph(news.text, Tone.ACCENT)
    if condition := _condition(state):
        return condition
    if state.view.has_called and not state.view.correction:
        return Paragraph(signed(state.view, Sign.TAP, sentence(Notice("called"))), Tone.CHOSEN)
    return _suspicion(state)


def _held(state: PlayerState) -> Paragraph | None:
    if not (state.missing and (state.view.playing or state.room.tournament)):
        return None
    text = Text("Waiting for {names}.", names=some_of(state.missing, _MOST_MISSING_NAMED))
    return Paragraph(text, Tone.CHOSEN, (PLAY_ON,) if state.view.may_play_on else ())


def _condition(state: PlayerState) -> Paragraph | None:
    view = state.view
    if view.may_play_on:
        text = Text("Lost the host. Wait, or play on with this laptop as the host.")
        return Paragraph(text, Tone.CHOSEN, (PLAY_ON,))
    if view.link == "lost":
        return Paragraph(signed(view, Sign.UNPLUGGED, sentence(Notice("lost"))), Tone.CHOSEN)
    if view.playing and (why := _why_not_playing(state)):
        return Paragraph(why, Tone.CHOSEN)
    return None


def _why_not_playing(state: PlayerState) -> Text | None:
    view, room = state.view, state.room
    if room.paused and view.hosting:
        return sentence(Refused("paused"))
    if room.paused and room.lesson:
        return Text("The teacher has paused the game.")
    if room.paused:
        return Text("The host has paused the game.")
    if view.me is None:
        return None  # a big screen
    if any(member.name == view.me and not member.plays for member in room.members):
        return (
            Text("You are hosting, and not playing.") if view.hosting else Text("You are watching.")
        )
    if view.seat is None:
        return signed(view, Sign.WAIT, sentence(view.why_watching()))
    if view.seat in state.update.out:
        return Text("You are out, but you can still call Snap to get your time.")
    return None


def _suspicion(state: PlayerState) -> Paragraph | None:
    """For the host alone."""
    names = tuple(member.name for member in state.room.members if member.suspect)
    if not (names and state.view.hosting):
        return None
    text = Text("Calls from {names} keep arriving later than their link explains.", names=names)
    return Paragraph(text, Tone.BAD)


def _help(state: PlayerState) -> tuple[Block, ...]:
    blocks: list[Block] = [
        evolve(how_to_play(state.settings, state.room.lesson), is_optional=True),
        Paragraph(FAIRNESS, Tone.QUIET, is_optional=True),
    ]
    if link := _own_link(state):
        blocks.append(Paragraph(link, Tone.QUIET, is_optional=True))
    return tuple(blocks)


def _own_link(state: PlayerState) -> Text | None:
    """A guest's ping, and how closely their clock is known."""
    own = next((member for member in state.room.members if member.name == state.view.me), None)
    if state.view.hosting or own is None or own.ping_us is None or own.accuracy_us is None:
        return None
    return Text(
        "Your ping is {ping} and your clock is within {accuracy}. Neither is a handicap.",
        ping=milliseconds(own.ping_us),
        accuracy=milliseconds(own.accuracy_us),
    )
