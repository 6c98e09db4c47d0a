"""Names that would pass for something else, through the real program."""

import pytest


@pytest.mark.parametrize(("name", "seated"), [("Easy bot", "Not Easy bot"), ("you", "Player you")])
def test_first_finds_a_guest_by_the_name_that_they_asked_for(loopback, name, seated):
    host = loopback.host("Ann (host)", "--players", "2", "--bots", "easy", "--first", name)
    loopback.join(name, f"127.0.0.1:{host.port}").wait_for("joined", name=seated)
    table = host.wait_for("table", turn=seated, flips=0)
    assert [player["name"] for player in table["players"]] == ["Ann_host", seated, "Easy bot"]


def test_first_still_finds_a_bot(loopback):
    loopback.start("play", "--first", "easy bot").wait_for("table", turn="Easy bot", flips=0)


def test_a_pupil_keeps_their_head_start_and_cannot_be_renamed_as_a_bot(loopback, home):
    options = "--head-start", "you=300", "--results", home / "7b.csv"
    teacher = loopback.start("class", *loopback.listening_options, *options)
    loopback.join("You", f"127.0.0.1:{teacher.port}")
    teacher.wait_for("lobby", head_starts_ms={"Player You": 300})
    teacher.do("rename", name="Player You", to="Hard bot")
    teacher.wait_for("lobby", players=["Not Hard bot"])
