"""What each device's big screen is sent."""

import json
from types import SimpleNamespace

import pytest
from attrs import evolve

from scripts.simulator.school import School
from snapnet.classroom.screens import ScreenAsks, ScreenView
from snapnet.classroom.speech import ScreenSound
from snapnet.client.view import View
from snapnet.game.settings import Settings
from snapnet.net.web import big_screens
from snapnet.net.web.big_screens import BigScreens
from snapnet.text import ENGLISH
from snapnet.wire.address import Address
from snapnet.wire.invitation import Invitation
from snapnet.wire.limits import MAX_SCREENS, SCREEN_GONE_US
from snapnet.wire.messages import Room

OPEN = Invitation(Address("192.0.2.7"), Address("127.0.0.1"))
ROOM = Room(bytes(16), "Ann", Settings(), "standard")
PARTY = View(hosting=True, invitation=OPEN, room=ROOM)
CLASS = School().view


class Content:
    def big_screen(self, language):
        return json.dumps("the table")

    def closed_screen(self, why, language):
        return json.dumps(why.key.removeprefix("big-screen."))


class Stream:
    """Stands in for a browser's connection."""

    def __init__(self, screens, key="tv", *, is_own=False, query=""):
        self.seen = []
        self.connection = SimpleNamespace(
            is_open=True, is_from_this_laptop=is_own, peer_host="192.0.2.8", write=self.seen.extend
        )
        self.encode = self.begin_events = lambda: None
        screens.add(self, key, ENGLISH, query)

    def events(self, texts):
        return [json.loads(text) for text in texts]


def screens_of(view, asked=None):
    return BigScreens(Content(), view, ([] if asked is None else asked).append)


def signal(name):
    return {"type": "signal", "signal": name}


def test_a_class_is_shown_on_another_device_only_while_it_is_let_in():
    screens = screens_of(CLASS, asked := [])
    own, tv, phone = Stream(screens, is_own=True), Stream(screens), Stream(screens, "phone")
    assert asked[1:] == [ScreenAsks("tv", "192.0.2.8"), ScreenAsks("phone", "192.0.2.8")]
    for standing in ("asking", "let-in", "shut-out"):
        known = ScreenView("tv", 417, standing), ScreenView("phone", 250)
        screens.refresh(evolve(CLASS, screens=known))
    assert own.seen == ["the table"]
    assert tv.seen == ["waiting", "asking", "the table", "shut-out", signal("shut-out")]
    assert phone.seen == ["waiting", "asking"]


def test_devices_that_only_ask_take_no_place_from_the_tv():
    screens = screens_of(evolve(CLASS, screens=(ScreenView("tv", 417, "let-in"),)))
    for number in range(MAX_SCREENS):
        Stream(screens, f"phone {number}")
    assert Stream(screens).seen == ["the table"]


@pytest.mark.parametrize(
    "private",
    [
        evolve(PARTY, invitation=evolve(OPEN, code="123456")),
        evolve(PARTY, room=evolve(ROOM, locked=True)),
    ],
)
def test_a_locked_or_passworded_party_is_shown_only_on_the_hosts_laptop(private):
    assert Stream(screens_of(private), is_own=True).seen == ["the table"]
    assert Stream(screens_of(private)).seen == ["private"]


def test_a_ninth_screen_is_told_why_and_gets_only_a_place_that_has_been_given_up(monkeypatch):
    monkeypatch.setattr(big_screens, "now_us", lambda: 0)
    screens = screens_of(PARTY)
    first, *_ = [Stream(screens, f"tv {number}") for number in range(MAX_SCREENS)]
    ninth = Stream(screens)
    first.connection.is_open = False  # as between two streams
    screens.refresh(PARTY)
    assert ninth.seen == ["full"]
    assert Stream(screens, is_own=True).seen == ["the table"]
    monkeypatch.setattr(big_screens, "now_us", lambda: SCREEN_GONE_US)
    screens.refresh(PARTY)
    assert ninth.seen == ["full", "the table"]


def test_a_screen_that_opens_before_the_host_has_sat_down_waits_for_the_table():
    screens = screens_of(evolve(PARTY, room=None))
    tv = Stream(screens)
    screens.refresh(PARTY)
    assert tv.seen == ["the table"]


def test_a_screen_is_told_of_a_host_who_stops_or_gives_way():
    screens = screens_of(PARTY)
    tv = Stream(screens)
    screens.say_goodbye()
    assert tv.seen == ["the table", "ended.party", signal("ended")]
    assert Stream(screens_of(View(room=ROOM))).seen == [signal("moved")]


def test_only_a_screen_that_shows_the_class_tells_of_its_voices():
    screens, query = screens_of(CLASS, asked := []), "lacks=fr&lacks=%1B[2J&needs=tap"
    Stream(screens, "phone", query=query)
    Stream(screens, "own", is_own=True, query=query)
    assert asked == [ScreenAsks("phone", "192.0.2.8"), ScreenSound("own", ("fr",), needs_tap=True)]


@pytest.mark.parametrize(
    ("view", "is_given"),
    [
        (evolve(CLASS, screens=(ScreenView("tv", 417, "let-in"),)), True),
        (evolve(CLASS, screens=(ScreenView("tv", 417, "asking"),)), False),
        (evolve(CLASS, screens=(ScreenView("other", 417, "let-in"),)), False),
        (PARTY, True),
        (evolve(PARTY, room=evolve(ROOM, locked=True)), False),
        (evolve(PARTY, invitation=evolve(OPEN, code="123456")), False),
        (evolve(PARTY, hosting=False), False),
    ],
)
def test_only_a_screen_that_may_see_the_table_is_given_its_pictures(view, is_given):
    answers = []
    http = SimpleNamespace(
        connection=SimpleNamespace(is_from_this_laptop=False),
        respond=lambda status, headers, body: answers.append(body),
        refuse=answers.append,
    )
    screens_of(evolve(view, media={"id": b"tabby"})).send_medium(http, "tv", "id")
    assert answers == [b"tabby" if is_given else 404]
