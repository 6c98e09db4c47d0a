"""A phone-sized page, a page 60 ms away and a terminal: the hand that is 20 ms faster wins."""

import itertools
import select
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browsers import LAPTOP
from tests.lab import wait_until
from tests.terminal import Terminal

REACTION_MS, GAP_MS = 500, 20
_SLIP_MS = 7  # on a busy machine, a hand that was later than this spoils the duel
_MAX_GAMES = 4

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
    while (performance.now() < paintedMs + ms);
    const press = new PointerEvent("pointerdown");
    document.querySelector("#moves .snap").dispatchEvent(press);
    resolve(press.timeStamp - paintedMs);
  }, paintedMs + ms - performance.now() - 5));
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
        self.is_over = threading.Event()
        threads.submit(self._watch)

    def _watch(self):
        while not self.is_over.is_set():
            if select.select([self.terminal], [], [], 0.05)[0]:
                at = time.monotonic()
                self.terminal.read()
                title = self.terminal.screen.display[0]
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


def play(referee, hands, outcomes):
    """One whole game, with a duel at each match until everyone has had theirs."""
    games, tried = len(referee.seen("over")), set()
    referee.skip_to_now()
    referee.do("start")
    referee.wait_for("table", cause="deal")
    while len(referee.seen("over")) == games:
        table = referee.seen("table")[-1]
        undecided = [name for name in hands if outcomes[name].count(True) < 2]
        is_new = table["cause"] == "flip" and table["flips"] not in tried
        if undecided and is_new and is_plain_snap(table):
            tried.add(table["flips"])
            referee.skip_to_now()
            outcomes[undecided[0]].append(duel(referee, hands, table["flips"], undecided[0]))
        elif table["turn"]:
            tried.add(table["flips"])
            hands[table["turn"]].wait_for_flip(table["flips"])
            hands[table["turn"]].flip()
            for _ in range(100):  # a key that comes before its turn is pressed again
                if referee.seen("table")[-1] is table:
                    time.sleep(0.01)
        else:
            time.sleep(0.02)


@pytest.mark.parametrize("rules", ["classic", "pool", "single"])
def test_the_faster_hand_wins_on_any_screen(lab, chromium, tmp_path, rules):
    ann, bob, cat = lab.up("ann", "bob", "cat:60")
    deck = tmp_path / "few-ranks.csv"
    deck.write_text("".join(f"{rank}1,{rank}2,{rank}3,{rank}4\n" for rank in "abc"))
    options = ("--rules", rules, "--gentle", "--flip-limit", "50", "--pace", "30", "--no-play")
    referee = ann.host("Ref", *options, "--deck", str(deck), "--no-header")
    env = {"LAN_PREFIX": lab.name}
    joining = ("join", ann.address, "--name", "Ann")
    terminal = lab.enter_context(Terminal(*joining, home=tmp_path, prefix=bob.prefix, env=env))
    threads = lab.enter_context(ThreadPoolExecutor())
    hands = {
        "Ann": AtTerminal(terminal, threads),
        "Bob": AtPage(chromium.open(bob, referee.url, script=HAND).join("Bob")),
        "Cat": AtPage(chromium.open(cat, referee.url, LAPTOP, HAND).join("Cat")),
    }
    lab.callback(hands["Ann"].is_over.set)
    referee.wait_for("lobby", lambda lobby: set(lobby["players"]) == set(hands))

    outcomes = {name: [] for name in hands}
    for game in itertools.count(1):
        play(referee, hands, outcomes)
        # A stall between a hand and its program can spoil a duel. An unfair judge spoils all.
        assert all(own.count(False) < 3 for own in outcomes.values()), outcomes
        if all(own.count(True) == 2 for own in outcomes.values()):
            break
        assert game < _MAX_GAMES, f"This machine is too busy to press keys 20 ms apart: {outcomes}"

    winner = referee.seen("over")[-1]["winners"][0]
    wait_until(lambda: "Standings" in terminal.text)
    for name in ("Bob", "Cat"):
        hands[name].tab.wait_for_page("end")
        assert winner in hands[name].tab.page.inner_text(".podium .place-1 >> nth=0")
