import json

import pytest

from snapnet.files.tickets import ticket_for


def secret_of(name):
    with ticket_for(name) as secret:
        return secret


def test_a_restart_finds_the_same_secret():
    assert secret_of("Ann") == secret_of("Ann") != secret_of("Bob")


def test_a_namesake_on_the_same_account_gets_another_while_the_first_is_running():
    with ticket_for("Ann") as first:
        assert secret_of("Ann") != first


def test_a_ticket_of_format_1_is_read(home):
    secret_of("Ann")
    [path] = home.rglob("*.json")
    path.write_text(json.dumps({"version": 1, "secret": "ab" * 32}))
    assert secret_of("Ann") == b"\xab" * 32


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"version": 1, "secret": "ab"}'])
def test_a_damaged_ticket_is_replaced(home, damage):
    secret_of("Ann")
    [path] = home.rglob("*.json")
    path.write_text(damage)
    assert secret_of("Ann") == secret_of("Ann")


def test_a_ticket_from_a_later_release_is_left_alone(home):
    secret_of("Ann")
    [path] = home.rglob("*.json")
    path.write_text('{"version": 2}')
    assert secret_of("Ann") == secret_of("Ann")
    assert path.read_text() == '{"version": 2}'


def test_where_nothing_can_be_stored_there_is_still_a_secret(home):
    for blocked in ("snapnet", "Library"):
        (home / blocked).write_text("a file where the folder should be")
    assert len(secret_of("Ann")) == 32
