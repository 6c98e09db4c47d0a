"""All that a player's screen shows: the core's view, and what only this screen knows."""

from typing import Any, Literal

from attrs import Factory, evolve, frozen

from snapnet.client.view import Frame, View
from snapnet.game.cards import Deck
from snapnet.game.position import Position
from snapnet.game.rules import RULE_SETS
from snapnet.game.ruleset import RuleSet
from snapnet.game.settings import Settings
from snapnet.reason import Notice, Refused
from snapnet.ui.player.keys import MOVES, Keys
from snapnet.wire.messages import Over, Room, Update, Verdict, Welcome
from snapnet.words import sentence

Page = Literal["joining", "lobby", "table", "end", "help", "warnings"]

FLIGHT_US = 360_000  # for the cards that a verdict moves. The dealer allows no flip meanwhile
_NEWS_US = 4_000_000
_RESHUFFLED = "No match for a long while, so every pile has been reshuffled."


@frozen
class News:
    text: str
    at_us: int
    code: str = ""  # what it is about

    @property
    def until_us(self) -> int:
        return self.at_us + _NEWS_US


@frozen
class Scene:
    view: View = Factory(View)
    keys: Keys = Factory(Keys)
    own_deck: Deck | None = None  # from the host's file
    warnings: tuple[str, ...] = ()  # about that deck
    best_us: int | None = None  # this player's fastest winning call, ever
    is_new_best: bool = False  # it was set in this game
    opened: tuple[Page, ...] = ()  # over the game's own page, the topmost last
    cursor: int = 0  # the host's place in the lobby
    scroll: int = 0
    picked: str = ""  # the key of the command under the cursor in help
    removing: str | None = None  # whom the host has been asked to confirm
    chosen: dict[str, Any] = Factory(dict)  # in this lobby, by `Choice.field`
    news: News | None = None
    is_unlisted: bool = False  # mDNS has failed on this laptop
    finish: Verdict | None = None  # the verdict on show
    before: Position | None = None  # the position that the latest verdict changed
    changed_us: int = 0  # when the last update was shown, or the game ended

    @property
    def page(self) -> Page:
        if self.opened:
            return self.opened[-1]
        if self.view.room is None:
            return "joining"
        if self.view.update is None:
            return "lobby"
        return "end" if self.view.over else "table"

    @property
    def room(self) -> Room:
        assert self.view.room
        return self.view.room

    @property
    def settings(self) -> Settings:
        """Of the game in play, or else of the next."""
        view = self.view
        return (view.deal if view.deal and view.playing else self.room).settings

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.settings.rules]

    @property
    def moves(self) -> list[str]:
        """Those that this game has."""
        return [move for move in MOVES if move != "pool" or self.rules.has_pools]

    @property
    def awaits_a_card(self) -> bool:
        """Whether a card may show at any instant, so that nothing else should move."""
        is_live = self.view.link == "seated" and not self.view.missing
        return self.page == "table" and is_live and not self.room.paused

    def news_at(self, now_us: int) -> News | None:
        """While a card is awaited, old news goes only when the table changes anyway."""
        at_us = self.changed_us if self.awaits_a_card else now_us
        return self.news if self.news and at_us < self.news.until_us else None

    def saying(self, text: str, at_us: int, code: str = "") -> "Scene":
        return evolve(self, news=News(text, at_us, code))


def advanced(scene: Scene, frame: Frame) -> Scene:
    earlier, scene = scene.view, evolve(scene, view=frame.view)
    match frame.event:
        case Update() as update:
            return _with_update(scene, earlier, update, frame.at_us)
        case Verdict() as verdict:
            return _with_verdict(scene, verdict)
        case Over():
            return evolve(scene, changed_us=frame.at_us, news=None)
        case Refused(code="turn" | "idle") if not frame.view.playing:
            return scene  # a key that was on its way as the game ended
        case Notice(code="held" | "play-on") | Refused(code="held") if frame.view.missing:
            return evolve(scene, news=None)  # so that nothing covers who is missing
        case Refused() | Notice(key="takeover" | "lost.another-table") as news:
            return scene.saying(sentence(news), frame.at_us, news.code)
        case Notice(code="listed" | "unlisted") as news:
            scene = evolve(scene, is_unlisted=news.code == "unlisted")
            return scene.saying(sentence(news), frame.at_us)
        case Welcome() if earlier.link == "lost" and not frame.view.hosting:
            return scene.saying("You are back at the table.", frame.at_us)
    return scene


def _with_update(scene: Scene, earlier: View, update: Update, at_us: int) -> Scene:
    before = earlier.update.position if earlier.update and update.verdict else None
    scene = evolve(scene, before=before, changed_us=at_us)
    if update.cause == "deal" or not earlier.playing:
        return evolve(scene, opened=(), finish=None, news=None, is_new_best=False, removing=None)
    if update.cause == "reshuffle":
        return scene.saying(_RESHUFFLED, at_us)
    if scene.news and scene.news.code in ("turn", "paused"):  # true only of the update before
        scene = evolve(scene, news=None)
    return scene if scene.view.verdict else evolve(scene, finish=None)


def _with_verdict(scene: Scene, verdict: Verdict) -> Scene:
    shown = scene.finish
    if verdict.result == "late" and shown and _is_same_race(shown, verdict):
        return evolve(scene, finish=evolve(shown, reactions=verdict.reactions))
    scene = evolve(scene, finish=verdict)
    if verdict.result == "won" and scene.view.me in verdict.players:
        for reaction in verdict.reactions:
            if reaction.name == scene.view.me and reaction.us < (scene.best_us or reaction.us + 1):
                return evolve(scene, best_us=reaction.us, is_new_best=True)
    return scene


def _is_same_race(shown: Verdict, late: Verdict) -> bool:
    return shown.result in ("won", "tie") and set(shown.reactions) <= set(late.reactions)


def calls_for_bell(frame: Frame) -> bool:
    """A deal, a verdict and the end. Never a flip, which would draw the ear to one reveal."""
    event = frame.event
    return isinstance(event, Verdict | Over) or (
        isinstance(event, Update) and event.cause == "deal"
    )
