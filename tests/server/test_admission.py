"""Who gets in: a class behind one address, and a device whose player was removed."""

from attrs import evolve

from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.people import Person
from scripts.simulator.school import School
from snapnet.classroom.view import Restore
from snapnet.files.device import device_secret
from snapnet.server.commands import Quit, Remove
from snapnet.wire.address import Address
from snapnet.wire.messages import Join
from snapnet.wire.records import Sharing


def on_laptop(machine, name, address, password=None):
    """Starts another snapnet on this laptop, and joins."""
    person = Person(machine, name, password)
    person.identity = evolve(person.identity, device_secret=machine.host.encode())
    person.launch()
    person.join(address)
    return person


def answer_to(person):
    """Their name once seated, or the code with which they were turned away."""
    person.world.run(30, until=lambda: person.view.room or person.process.stop)
    return person.process.stop.code if person.process.stop else person.view.me


def spare_laptop(venue, password=None):
    person = venue.arrive("Spare", password)
    person.do(Quit())
    venue.world.run(1)
    return person.machine


def test_thirty_pupils_behind_one_address_get_in_though_eight_mistype():
    school = School(password="plum")
    router, address = spare_laptop(school, "plum"), Address(school.machine.host)
    pupils = []
    for number in range(30):
        pupils.append(on_laptop(router, f"P{number}", address, "plum" if number >= 8 else "plim"))
        school.run(1 / 30)
    school.run(7.5)  # eight wrong guesses take eight seconds, from the first
    assert [answer_to(pupil) for pupil in pupils[:8]] == ["password"] * 8
    assert [answer_to(pupil) for pupil in pupils[8:]] == [f"P{number}" for number in range(8, 30)]


def test_a_removal_holds_for_the_laptop_even_after_a_takeover():
    table = Gathering(NAMES[:4])
    ann, laptop = table.people[0], spare_laptop(table)
    assert answer_to(on_laptop(laptop, "Mal", table.address)) == "Mal"
    ann.do(Remove("Mal"))
    table.world.run(1)
    assert answer_to(on_laptop(laptop, "Mal.", table.address)) == "removed"
    ann.do(Quit())
    table.world.run(10)
    [successor] = table.addresses()
    assert answer_to(on_laptop(laptop, "Malcolm", successor)) == "removed"
    assert answer_to(table.arrive("Eve")) == "Eve"


def test_whoever_shares_the_device_keeps_the_seat_that_they_have():
    table = Gathering()
    laptop = spare_laptop(table)
    mal, sister = (on_laptop(laptop, name, table.address) for name in ("Mal", "Sis"))
    assert (answer_to(mal), answer_to(sister)) == ("Mal", "Sis")
    table.people[0].do(Remove("Mal"))
    table.world.run(1)
    sister.launch()
    sister.join(table.address)
    assert answer_to(sister) == "Sis"


def test_a_screen_that_others_still_play_at_takes_new_names_until_they_have_all_gone():
    school = School(2)
    laptop, address = spare_laptop(school), Address(school.machine.host)

    def sit(name, edge, screen=b"t"):
        person = Person(laptop, name)
        person.identity = evolve(person.identity, device_secret=b"tablet")
        person.launch()
        send, shares = person.process.outgoing, Sharing(screen * 16, edge)
        person.process.outgoing = lambda m: send(evolve(m, shares=shares) if type(m) is Join else m)
        person.join(address)
        return answer_to(person)

    assert (sit("Ann", 0), sit("Mal", 1)) == ("Ann", "Mal")
    school.do(Remove("Mal"))
    assert (sit("Mal.", 0, screen=b"u"), sit("Mal.", 0)) == ("removed", "removed")
    assert sit("Bob", 1) == "Bob"
    school.do(Remove("Ann"))
    school.do(Remove("Bob"))
    assert sit("Cat", 2) == "removed"


def test_a_class_bars_the_laptop_after_a_resume_and_until_the_pupil_is_restored():
    school = School(2)
    laptop, address = spare_laptop(school), Address(school.machine.host)
    assert answer_to(on_laptop(laptop, "Mal", address)) == "Mal"
    school.do(Remove("Mal"))
    school.process.kill()
    school.resume()
    assert answer_to(on_laptop(laptop, "Mal.", address)) == "removed"
    school.do(Restore("Mal"))
    assert answer_to(on_laptop(laptop, "Sis", address)) == "Sis"


def test_a_terminal_that_was_removed_cannot_come_back_under_another_name(loopback):
    host = loopback.host("Ann")
    address = f"127.0.0.1:{host.port}"
    loopback.join("Bob", address)
    host.wait_for("lobby", players=["Ann", "Bob"])
    host.do("remove", name="Bob")
    host.wait_for("lobby", players=["Ann"])
    again = loopback.start("join", address, "--name", "Bob.")
    assert again.exit_status() == 1
    assert not any("Bob." in lobby["players"] for lobby in host.seen("lobby"))


def test_laptops_that_share_an_accounts_files_are_different_devices(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: tmp_path)
    (tmp_path / "device.json").write_text("{")
    secret = device_secret()
    assert secret and device_secret() == secret
    monkeypatch.setattr("platform.node", lambda: "another laptop")
    assert device_secret() != secret
