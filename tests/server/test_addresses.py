from scripts.simulator.school import School
from snapnet.reason import Refused
from snapnet.runtime.inputs import Listening
from snapnet.server.addresses import AddressChoice
from snapnet.server.commands import NextAddress
from snapnet.wire.address import Address

LOCAL = Address("127.0.0.1")
WI_FI, CABLE, SHARED = (Address(f"192.0.2.{number}") for number in (1, 2, 3))


def test_steps_go_round_all_the_addresses():
    choice = AddressChoice()
    choice.note(Listening(LOCAL, (WI_FI, CABLE, SHARED)))
    assert [choice.step().addresses[0] for _ in range(4)] == [CABLE, SHARED, WI_FI, CABLE]


def test_the_choice_outlasts_a_change_of_the_other_addresses():
    choice = AddressChoice()
    choice.note(Listening(LOCAL, (WI_FI, CABLE)))
    choice.step()
    assert choice.note(Listening(LOCAL, (SHARED, WI_FI, CABLE))).addresses == (CABLE, SHARED, WI_FI)
    assert choice.note(Listening(LOCAL, (WI_FI,))).addresses == (WI_FI,)
    assert choice.step() is None


def test_a_teacher_with_one_address_is_offered_no_other():
    school = School(has_page=True)
    assert not school.view.invitation.has_other_address
    school.do(NextAddress())
    assert school.told(Refused) == [Refused("no-address")]
