"""The faster hand wins, although one laptop is 60 ms away and has a clock of its own."""

import time

import pytest

REACTION_SECONDS = 0.15
GAP_SECONDS = 0.020
_LEAST_GAP_SECONDS = 0.012  # on a busy machine, a duel that came out closer shows nothing
_MAX_DUELS = 15


def flip_until_a_match(players):
    """Returns when each player was shown it."""
    while True:
        tables = {name: player.wait_for("table") for name, player in players.items()}
        table = tables["Ann"]
        ranks = [seat["top"]["rank"] for seat in table["players"] if seat["top"]]
        if len(set(ranks)) < len(ranks):
            return {name: table["at"] for name, table in tables.items()}
        players[table["turn"]].do("flip")


def duel(players, faster, slower):
    """Returns the winners, and by how much `faster` really was faster."""
    shown = flip_until_a_match(players)
    due = {
        faster: shown[faster] + REACTION_SECONDS,
        slower: shown[slower] + REACTION_SECONDS + GAP_SECONDS,
    }
    reactions = {}
    for name in sorted(due, key=due.get):
        time.sleep(max(due[name] - time.monotonic(), 0))
        players[name].do("snap")
        reactions[name] = time.monotonic() - shown[name]
    verdict = players["Ann"].wait_for("verdict", result="won")
    return verdict["players"], reactions[slower] - reactions[faster]


def best_of_five(players, faster, slower):
    """A stall between the test and the program can spoil a duel. An unfair judge spoils all."""
    winners = []
    for _ in range(_MAX_DUELS):
        [winner], gap_seconds = duel(players, faster, slower)
        if _LEAST_GAP_SECONDS < gap_seconds < 2 * GAP_SECONDS:
            winners.append(winner)
            if winners.count(winner) == 3:
                return winner
    return pytest.fail("This machine is too busy to press two keys 20 ms apart.")


def test_the_delayed_player_wins_when_faster_and_loses_when_slower(lab, tmp_path):
    ann, bob, cat = lab.up("ann", "bob:60", "cat")
    bob.set_clock_ahead(9000)
    deck = tmp_path / "few-ranks.csv"
    deck.write_text("".join(f"{rank}1,{rank}2,{rank}3,{rank}4\n" for rank in "abcd"))
    options = ("--players", "3", "--gentle", "--deck", str(deck), "--no-header")
    players = {"Ann": ann.host("Ann", *options), "Bob": bob.join("Bob"), "Cat": cat.join("Cat")}

    for rival in ("Ann", "Cat"):  # Ann is the host's own player
        assert best_of_five(players, faster="Bob", slower=rival) == "Bob"
        assert best_of_five(players, faster=rival, slower="Bob") == rival
