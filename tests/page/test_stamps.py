"""When the page starts a player's stopwatch, and that a card drawn ahead cannot be found early."""

import json
from io import BytesIO
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops

from scripts.page_viewer import Viewer
from snapnet.game.cards import STANDARD
from snapnet.game.decks import BUILT_IN
from snapnet.text import ENGLISH
from snapnet.timing.quota import FREE_US
from snapnet.ui.screens.player import player_screen
from snapnet.ui.web.scene import scene_json
from snapnet.ui.web.setup import LIMITS
from tests.browsers import PHONE
from tests.ui.rooms import PHRASES, table

DEVICES = {
    "fast": {"paintMs": 2, "reports": True, "reportLagMs": 5},
    "slow": {"paintMs": 60, "reports": True, "reportLagMs": 5},
    "fast, silent": {"paintMs": 2, "reports": False},
    "slow, silent": {"paintMs": 60, "reports": False},
    "slow to report": {"paintMs": 60, "reports": True, "reportLagMs": 400},
    "reports lost": {"paintMs": 2, "reports": True, "reportLagMs": None},
}
CARDS = range(2, 32)  # by their `seq`
LEAD_MS, PRESS_MS, ASKED_MS, THINK_MS = 150, 330, 400, 410
REFRESH_US = 16_667
ROUNDING_US = 2000  # half of the step in which Chromium reports


def reveal_ms(seq):
    """After a countdown, and at every phase of the display's refresh."""
    return 10_000 + 1301 * seq


def steps():
    def ping(at_ms):
        return at_ms, {"type": "ping", "sent_us": 0, "offset_us": 0, "beat": 0}

    def update(at_ms, seq, **fields):
        since = {"snap_since": seq, "pool_since": seq}
        yield at_ms, {"type": "update", "epoch": 0, "seq": seq, **since, **fields}
        yield at_ms, {"type": "scene", "is_live": True}

    yield ping(0)
    yield from update(1, 1, cause="deal", reveal_us=0)
    for seq in CARDS:
        at_ms = reveal_ms(seq)
        timing = {"reveal_us": at_ms * 1000, "think_us": THINK_MS * 1000}
        yield from update(at_ms - LEAD_MS, seq, cause="flip", **timing)
        ask = {"type": "ask", "epoch": 0, "race": seq, "seq": seq}
        yield at_ms + 10, ask | {"wait_us": ASKED_MS * 1000}
        yield at_ms + PRESS_MS, "snap"
    yield ping(reveal_ms(CARDS.stop))


class Played(NamedTuple):
    messages: list[dict]
    shown_us: dict[str, int]

    def sent(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def stamps_us(self):
        calls = self.sent("call")
        assert [call["seq"] for call in calls] == list(CARDS)
        return {c["seq"]: (reveal_ms(c["seq"]) + PRESS_MS) * 1000 - c["reaction_us"] for c in calls}

    def charged_us(self):
        """The judged reaction less the true one, on average."""
        return mean(self.shown_us[str(seq)] - at_us for seq, at_us in self.stamps_us().items())


@pytest.fixture(scope="module")
def played(_lone_browser):
    host, chromium = _lone_browser
    page = Viewer(chromium.open(host, "about:blank").page, is_big_screen=False).page
    script = Path(__file__).with_name("virtual_device.js")
    page.route(f"**/{script.name}", lambda route: route.fulfill(path=script))
    play = f"async (run) => (await import('/{script.name}')).run(JSON.parse(run))"
    game = {"setup": LIMITS, "steps": list(steps())}
    runs = {name: game | {"device": device} for name, device in DEVICES.items()}
    return {name: Played(**page.evaluate(play, json.dumps(run))) for name, run in runs.items()}


def test_a_browser_that_reports_its_frames_does_not_gain_on_one_that_cannot(played):
    silent_us = played["fast, silent"].charged_us()
    assert silent_us > REFRESH_US
    assert played["fast"].charged_us() == pytest.approx(silent_us, abs=ROUNDING_US)


def test_slow_painting_is_credited_where_it_is_reported(played):
    fast_us = played["fast"].charged_us()
    assert played["slow"].charged_us() == pytest.approx(fast_us, abs=ROUNDING_US)
    assert played["slow, silent"].charged_us() > fast_us + 45_000


def test_a_press_that_comes_before_the_report_is_timed_as_any_other(played):
    late = played["slow to report"]
    assert all(c["at_us"] > (reveal_ms(c["seq"]) + PRESS_MS) * 1000 for c in late.sent("call"))
    assert late.charged_us() == pytest.approx(played["slow"].charged_us(), abs=ROUNDING_US)


def test_a_browser_whose_reports_never_come_plays_as_one_that_has_none(played):
    assert played["reports lost"].sent("call") == played["fast, silent"].sent("call")


@pytest.mark.parametrize("device", DEVICES)
def test_a_pass_and_a_report_use_the_stamp_of_the_call_and_follow_it(played, device):
    run = played[device]
    kinds = [each["type"] for each in run.messages if each["type"] in ("call", "pass", "seen")]
    assert kinds[::3] == ["call"] * len(CARDS)
    for call, answer, seen in zip(*map(run.sent, ("call", "pass", "seen")), strict=True):
        stamp_us = run.stamps_us()[call["seq"]]
        assert answer["at_us"] >= stamp_us + ASKED_MS * 1000
        assert seen["at_us"] >= stamp_us + THINK_MS * 1000
        assert seen["reaction_us"] == call["reaction_us"]


def test_a_slow_screen_asks_for_notice_and_then_is_neither_early_nor_late(played):
    slow = played["slow"]
    extra_us = slow.sent("pong")[-1]["draw_us"] - played["fast"].sent("pong")[-1]["draw_us"]
    assert extra_us == pytest.approx(3 * REFRESH_US, abs=5000)
    assert all(slow.shown_us[str(seq)] >= reveal_ms(seq) * 1000 for seq in CARDS)
    late_us = [at_us - reveal_ms(seq) * 1000 for seq, at_us in slow.stamps_us().items()]
    assert mean(late_us[10:]) < FREE_US < mean(late_us[:5])


# The steps of `Stage`, one at a time. Each returns whether the browser reported its frame.
DRAW_AHEAD = """async (scene) => {
  window.painter ??= new (await import("/painter.js")).Painter();
  painter.moveDotTo(display.drawAhead(scene));
  return (await painter.presented()) !== null;
}"""
SHOW = "async () => display.showAhead() && (await painter.presented()) !== null"

IS_UNCOVERED = """() => {
  const card = document.querySelector(".ahead");
  card.inert = false; // or a search by place would pass through it
  const { x, y, width, height } = card.getBoundingClientRect();
  const across = (share) => [x + width * share, y + height / 2];
  const down = (share) => [x + width / 2, y + height * share];
  const edges = [across(0.06), across(0.94), down(0.06), down(0.94)];
  return edges.every((place) => card.contains(document.elementFromPoint(...place)));
}"""


def changed_share(one, other):
    """Of the pixels of two screenshots, those that an eye could tell apart."""
    first, second = (Image.open(BytesIO(each)).convert("L") for each in (one, other))
    levels = ImageChops.difference(first, second).histogram()
    return sum(levels[3:]) / sum(levels)


def test_a_card_that_is_drawn_ahead_is_neither_seen_nor_read_until_it_is_shown(viewer):
    phone = viewer(PHONE)
    page, body = phone.page, phone.page.locator("body")
    for deck, rules in (STANDARD, "single"), (BUILT_IN["shapes"], "classic"), (PHRASES, "pool"):
        before, after = (player_screen(table(2, deck, flips=n, rules=rules), 0) for n in (3, 4))
        phone.draw(before)
        picture, reading = page.screenshot(), body.aria_snapshot()
        assert page.evaluate(DRAW_AHEAD, scene_json(after, ENGLISH, 0))
        assert changed_share(picture, page.screenshot()) == 0
        assert body.aria_snapshot() == reading
        assert page.evaluate(SHOW)
        card = page.locator(".ahead").bounding_box()
        assert changed_share(picture, page.screenshot()) > 0.005
        assert page.evaluate(IS_UNCOVERED)
        phone.draw(after)
        assert page.locator(".pile.new").bounding_box() == pytest.approx(card, abs=0.1)
