"""A phone-sized page, a page 60 ms away and a terminal: the hand that is 20 ms faster wins."""

import select
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.lab import wait_until
from tests.terminal import Terminal

REACTION_MS, GAP_MS = 600, 20
_SLIP_MS = 7  # on a busy machine, a hand that was later than this spoils the duel
_TRIES = 12

# An eye that notes when each flip is painted, and a hand that presses Snap so long after.
HAND = """
const painted = new MessageChannel();
let title, paintedMs;
painted.port1.onmessage = () => (paintedMs = performance.now());
new MutationObserver(() => {
  const now = document.getElementById("title")?.textContent;
  if (now !== title) painted.port2.postMessage((title = now));
}).observe(document, { childList: true, subtree: true });
window.snapAfter = (ms) => {
  window.reaction = new Promise((resolve) => setTimeout(() => {
    const press = new PointerEvent("pointerdown");
    Object.defineProperty(press, "timeStamp", { value: paintedMs + ms }); // as a real one would be
    document.querySelector("#moves .snap").dispatchEvent(press);
    resolve(press.timeStamp - paintedMs);
  }, paintedMs + ms - performance.now() + 1));
};
"""


class AtPage:
    def __init__(self, tab):
        self.tab = tab

    def wait_for_flip(self, flips):
        self.tab.wait_for(f"flip {flips}/")

    def flip(self):
        self.tab.page.keyboard.press("f")

    def snap_after(self, ms):
        self.tab.page.evaluate("(ms) => snapAfter(ms)", ms)
        return lambda: self.tab.page.evaluate("reaction")


class AtTerminal:
    """A thread reads it, so that each frame is timed as it is written."""

    def __init__(self, terminal, threads):
        self.terminal, self._threads = terminal, threads
        self._written_at = {}
        self._is_over = threading.Event()

    def __enter__(self):
        self._watching = self._threads.submit(self._watch)
        return self

    def __exit__(self, *_):
        self._is_over.set()
        self._watching.result()

    def _watch(self):
        while not self._is_over.is_set():
            if select.select([self.terminal], [], [], 0.05)[0]:
                at = time.monotonic()
                self.terminal.read()
                title = "".join(
                    cell.data for _, cell in sorted(self.terminal.screen.buffer[0].items())
                )
                if title not in self._written_at:
                    self._written_at = {title: at}

    def wait_for_flip(self, flips):
        wait_until(lambda: f"flip {flips}/" in "".join(self._written_at))

    def flip(self):
        self.terminal.press("f")

    def snap_after(self, ms):
        [shown_at] = self._written_at.values()

        def press():
            time.sleep(max(shown_at + ms / 1000 - time.monotonic(), 0))
            self.terminal.press("space")
            return (time.monotonic() - shown_at) * 1000

        return self._threads.submit(press).result


def is_plain_snap(table):
    """Two cards match, and no pool is in it."""
    tops = [seat["top"] for seat in table["players"]]
    ranks = [
        top["rank"] for top in (*tops, table["centre"]["top"], table["centre"]["under"]) if top
    ]
    pools = {pool["top"]["rank"] for pool in table["pools"]}
    return len(ranks) == len(set(ranks)) + 1 and pools.isdisjoint(ranks)


def duel(referee, hands, flips, faster):
    """Whether `faster` won, or None if the hands were not as planned."""
    planned = {name: REACTION_MS + GAP_MS * (name != faster) for name in hands}
    presses = {}
    for name, hand in hands.items():
        hand.wait_for_flip(flips)
        presses[name] = hand.snap_after(planned[name])
    slips = [reaction() - planned[name] for name, reaction in presses.items()]
    verdict = referee.wait_for("verdict", lambda verdict: verdict["result"] in ("won", "tie"))
    referee.wait_for("table", cause="verdict")
    return verdict["players"] == [faster] if max(slips) < _SLIP_MS else None


def flip(referee, hands):
    table = referee.seen("table")[-1]
    hands[table["turn"]].wait_for_flip(table["flips"])
    for _ in range(_TRIES):  # a key that comes before its turn is pressed again
        hands[table["turn"]].flip()
        for _ in range(100):
            if referee.seen("table")[-1]["flips"] > table["flips"]:
                return referee.seen("table")[-1]
            time.sleep(0.01)
    return pytest.fail(f"{table['turn']} cannot flip.")


def wins_when_faster(referee, hands, name):
    """A stall between a hand and its program can spoil a duel. An unfair judge spoils all."""
    outcomes = []
    while True not in outcomes and len(outcomes) < _TRIES and outcomes.count(False) < 3:
        if is_plain_snap(table := flip(referee, hands)):
            referee.skip_to_now()
            outcomes.append(duel(referee, hands, table["flips"], name))
    assert outcomes != [None] * _TRIES, "This machine is too busy to press keys 20 ms apart."
    return True in outcomes


def test_the_faster_hand_wins_each_game_on_any_screen(lab, chromium, tmp_path):
    ann, bob, cat = lab.up("ann", "bob", "cat:60")
    deck = tmp_path / "few-ranks.csv"
    deck.write_text("".join(f"{rank}1,{rank}2\n" for rank in "abc"))
    options = ("--gentle", "--pace", "30", "--no-play", "--deck", str(deck), "--no-header")
    threads, env = lab.enter_context(ThreadPoolExecutor()), {"LAN_PREFIX": lab.name}
    for rules in ("classic", "pool", "single"):
        referee = ann.host("Ref", "--rules", rules, *options)
        joining = ("join", f"{ann.address}:{referee.port}", "--name", "Ann")
        with Terminal(*joining, home=tmp_path, prefix=bob.prefix, env=env) as terminal:
            phone = chromium.open(bob, referee.url, script=HAND).join("Bob")
            far = chromium.open(cat, referee.url, script=HAND).join("Cat")
            with AtTerminal(terminal, threads) as keyboard:
                hands = {"Ann": keyboard, "Bob": AtPage(phone), "Cat": AtPage(far)}
                referee.wait_for("lobby", lambda lobby: len(lobby["players"]) == 3)
                referee.do("start")
                referee.wait_for("table")
                assert [n for n in hands if not wins_when_faster(referee, hands, n)] == []
                referee.do("end")
                winner = referee.wait_for("over")["winners"][0]
            terminal.wait_for("Standings")
        for tab in (phone, far):
            tab.wait_for_page("end")
            assert winner in tab.page.inner_text(".podium")
            tab.page.close()
        referee.kill()
