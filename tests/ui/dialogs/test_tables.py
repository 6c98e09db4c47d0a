from snapnet.client.view import Listed
from snapnet.start.search import wait_for_tables
from snapnet.text import Text
from snapnet.ui.dialogs.dialog import Reply
from snapnet.ui.dialogs.sightings import Sightings
from snapnet.ui.dialogs.tables import PATIENCE_US, SETTLE_US, Look, TablePicker
from snapnet.wire.address import Address
from snapnet.wire.messages import Status
from tests.ui.dialogs.driving import pressing, rows


def table(name, must_update=None):
    """All are at one address, so that only their ids tell them apart."""
    status = Status(1, name.encode(), name, "hosting", b"")
    return Listed(status, Address("192.0.2.7"), must_update)


ANN, CAT, DEV, AGED = table("Ann"), table("Cat"), table("Dev"), table("Aged", "host")


def seeing(picker, *tables, since_us=0, for_us=SETTLE_US):
    picker = picker.informed(Look(tables, since_us))
    if isinstance(picker, Reply):
        return picker
    return picker.informed(Look(tables, since_us + for_us))


def test_a_table_that_has_dropped_out_still_counts():
    sightings = Sightings().after([ANN, CAT]).after([CAT])
    assert (sightings.candidates(), sightings.the_only()) == ([ANN, CAT], None)
    assert (sightings.answering(ANN), sightings.answering(CAT)) == (None, CAT)


def test_a_search_waits_for_a_first_table():
    looks = iter([[], [], [ANN]])
    assert wait_for_tables(looks.__next__, patience_us=10**9, settle_us=0).found == (ANN,)


def test_the_only_table_picks_itself_once_another_has_had_time_to_answer():
    assert seeing(TablePicker(), ANN, for_us=SETTLE_US - 1).waiting()
    assert seeing(TablePicker(), ANN) == Reply(ANN)


def test_no_table_picks_itself_after_a_mistake_or_while_an_address_is_typed():
    assert seeing(TablePicker(Text("Locked.")), ANN).rows == (ANN,)
    assert seeing(pressing(TablePicker(), "1"), ANN).rows == (ANN,)


def test_a_table_of_another_version_is_listed_and_passed_over():
    picker = seeing(TablePicker(), AGED)
    assert picker.rows == (AGED,)
    assert seeing(picker, AGED, ANN, since_us=SETTLE_US) == Reply(ANN)


def test_the_cursor_stays_on_its_table_when_another_appears():
    picker = seeing(seeing(TablePicker(), CAT, DEV), ANN, CAT, DEV, since_us=SETTLE_US)
    assert [row.is_chosen for row in rows(picker)] == [False, True, False]
    assert pressing(picker, "enter") == Reply(CAT)


def test_the_cursor_waits_on_a_table_that_drops_out_and_no_other_is_joined():
    picker = pressing(seeing(TablePicker(), ANN, CAT), "down")
    picker = pressing(seeing(picker, ANN, since_us=SETTLE_US), "enter")
    assert (picker.rows, picker.cursor) == ((ANN, CAT), 1)
    assert pressing(seeing(picker, ANN, CAT, since_us=2 * SETTLE_US), "enter") == Reply(CAT)


def test_a_number_joins_its_table_only_if_that_still_answers():
    picker = seeing(TablePicker(), ANN, CAT).answered("1")
    assert seeing(picker, CAT, ANN) == Reply(ANN)
    picker = seeing(picker, CAT)
    assert picker.rows == (CAT,) and picker.mistake


def test_with_no_table_it_gives_up_waiting_and_takes_an_address():
    assert seeing(TablePicker(), for_us=PATIENCE_US - 1).waiting()
    picker = seeing(TablePicker(), for_us=PATIENCE_US)
    assert not picker.waiting() and picker.answered("").waiting()
    keys = ("enter", *"192.0.299", "left", "left", ".", "right", "backspace", "enter")
    assert pressing(picker, *keys) == picker.answered(" 192.0.2.9") == Reply("192.0.2.9")
