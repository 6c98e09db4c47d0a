"""A release plays in a tournament, which it knows only as game after game."""

from tests.released.players import BY_HAND, Players


def test_a_released_player_wins_a_tournament(current, released, words, home):
    options = "--players", "5", "--deck", words, "--seed", "1", *BY_HAND
    ann = current.start("tournament", "--name", "Ann", *current.listening_options, *options)
    assert ann.port
    everyone = {"Ann": ann}
    for name in ("Bob", "Cat", "Dan", "Eve"):
        everyone[name] = released.join_at(ann, name)
        everyone[name].wait_for("joined")

    for number in (1, 2):
        draw = ann.wait_for("tournament", phase="round", round=number, rounds=2)
        [table] = [names for names in draw["tables"] if "Bob" in names]
        players = Players(**{name: everyone[name] for name in table})
        players.all_see("table", cause="deal")
        players.win_a_match("Bob")
        ann.do("end")
        result = ann.wait_for("tournament", lambda event: event["phase"] != "round")
        assert "Bob" in result["still_in"]
        for name in ("Bob", "Cat", "Dan", "Eve"):
            over = everyone[name].wait_for("over")
            assert (over["winners"] == ["Bob"]) == (name in table or number == 2)
        ann.do("start" if number == 1 else "quit")

    assert (result["phase"], result["podium"][0], len(result["places"])) == ("ended", "Bob", 5)
    assert [program.exit_status() for program in everyone.values()] == [0] * 5
    assert not [
        path for path in home.rglob("*") if path.suffix in (".xlsx", ".csv") and path != words
    ]
