"""A release and the working tree at one table."""

from tests.lab import wait_until
from tests.released.players import BY_HAND, Players, cards


def test_a_game_is_played_to_its_end(versions, words):
    hosting, joining = versions
    options = "--deck", words, "--seed", "1", "--flip-limit", "50", *BY_HAND
    ann = hosting.host("Ann", "--players", "2", *options)
    players = Players(Ann=ann, Bob=joining.join_at(ann, "Bob"))
    players.all_see("table", cause="deal")
    players.call_falsely("Bob")
    players.win_a_match("Bob")
    while players.table["turn"]:
        players.flip()
    over = players.all_see("over", reason="flips", cards=cards(players.table))
    most = max(over["cards"].values())
    assert over["winners"] == [name for name, held in over["cards"].items() if held == most]


def test_a_release_plays_a_preset_to_an_end_that_the_host_calls(released, current):
    options = "--preset", "party", "--countdown", "0.2", "--seed", "1", *BY_HAND
    ann = current.host("Ann", "--players", "2", *options)
    players = Players(Ann=ann, Bob=released.join_at(ann, "Bob"))
    players.all_see("table", cause="deal")
    players["Bob"].do("flip")
    players["Bob"].wait_for("error", code="turn")  # by now the table counts as shown
    players["Bob"].do("snap")
    players["Bob"].wait_for("error", code="early")
    players.flip()
    ann.do("end")
    over = players.all_see("over", reason="time")
    assert (over["cut_short"], over["places"]) == (True, {"Ann": 1, "Bob": 1})


def test_only_the_right_password_gets_in(versions):
    hosting, joining = versions
    ann = hosting.host("Ann", "--password", "crème brûlée")
    bob = joining.join_at(ann, "Bob", "--password", "crème brûlée")
    cat = joining.join_at(ann, "Cat", "--password", "plum")
    Players(Ann=ann, Bob=bob).all_see("lobby", players=["Ann", "Bob"])
    assert cat.exit_status() == 1
    assert "password" in cat.stderr
    assert not cat.seen("joined")


def test_the_other_version_takes_over_and_then_both_agree_on_a_third_host(versions):
    hosting, joining = versions
    ann = hosting.host("Ann", "--players", "3", "--first", "Ann", *BY_HAND)
    players = Players(Ann=ann, **{name: joining.join_at(ann, name) for name in ("Bob", "Cat")})
    players.all_see("table", cause="deal")
    players.call_falsely("Cat")  # so that a new deal would not give the same numbers
    held = cards(players.table)

    second = take_over_from("Ann", players)
    assert cards(players.table) == held

    players.programs["Ann"] = hosting.join_at(players[second], "Ann")
    players["Ann"].wait_for("joined", name="Ann")
    players.table = players["Ann"].wait_for("table", lambda table: not table["players"][0]["out"])
    flip_until_turn_of("Ann", players)
    assert cards(players.table) == held

    take_over_from(second, players)  # which leaves one player of each version
    players.flip()
    assert cards(players.table) == held


def piles(table):
    return [(seat["down"], seat["up"], seat["top"]) for seat in table["players"]]


def flip_until_turn_of(name, players):
    players.flip()
    while players.table["turn"] != name:
        players.flip()


def take_over_from(host, players):
    """The host quits, and the others get back the table that they had. Returns the new host."""
    leaver = players.programs.pop(host)
    leaver.do("quit")
    assert leaver.exit_status() == 0

    def lobbies():
        return [program.seen("lobby")[-1] for program in players.programs.values()]

    def agreed_host():
        hosts = {lobby["host"] for lobby in lobbies()}
        are_all_here = all(set(lobby["players"]) == set(players.programs) for lobby in lobbies())
        return are_all_here and len(hosts) == 1 and hosts <= set(players.programs) and hosts.pop()

    successor = wait_until(agreed_host, lobbies)
    for program in players.programs.values():
        resumed = program.wait_for("table", cause="resume")
        tables = program.seen("table")
        assert piles(resumed) == piles(tables[tables.index(resumed) - 1])
    players.table = resumed
    return successor
