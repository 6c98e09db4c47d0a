"""A reason crosses the wire as its key and values, and whatever arrives can be worded."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.simulator.links import PROFILES
from scripts.simulator.network import Machine
from scripts.simulator.people import Person
from scripts.simulator.school import School
from snapnet.net.outgoing import for_the_wire
from snapnet.reason import Dismissed, Refused
from snapnet.runtime.effects import Stop
from snapnet.wire.address import Address
from snapnet.wire.codec import encode
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye, Hello, Refusal
from snapnet.wire.reasons import GOODBYES, REFUSALS, Values
from snapnet.words import SENTENCES, SENTENCES_WITH_VALUES, sentence
from tests.wire.schema import decode
from tests.wire.strategies import values_of

SAMPLES = {int: 8, str: "Ann", tuple: ("Ann", "Bob")}
HOST = Address("192.0.2.7")


def after_the_trip(reason):
    [message] = decode(encode(for_the_wire(reason)), from_host=True)
    return message


def samples(kind, catalogue):
    return [
        pytest.param(kind(key, **{name: SAMPLES[values[name]] for name in values}), id=key)
        for key, values in catalogue.items()
    ]


@pytest.mark.parametrize("refused", samples(Refused, REFUSALS))
def test_a_refusal_arrives_as_it_was_given(refused):
    assert after_the_trip(refused).reason() == refused
    assert sentence(refused) == SENTENCES[refused.key]


@pytest.mark.parametrize("dismissed", samples(Dismissed, GOODBYES))
def test_a_goodbye_arrives_as_it_was_given_and_with_no_words(dismissed):
    bye = after_the_trip(dismissed)
    assert (bye.reason(Dismissed), bye.text) == (dismissed, "")
    assert "{" not in str(sentence(dismissed))


@pytest.mark.parametrize(
    ("bye", "key"),
    [
        (Bye("bedtime"), "unknown"),
        (Bye(""), "unknown"),
        (Bye("quit", "to-menu"), "unknown"),  # only this laptop may say so
        (Bye("ended", "early"), "ended.unknown"),
        (Bye("full", "class"), "full.unknown"),
        (Bye("full", "class", (("most", "many"),)), "full.unknown"),
        (Bye("ended", "podium", (("names", 3),)), "ended.unknown"),
    ],
)
def test_a_goodbye_that_does_not_fit_keeps_at_most_its_code(bye, key):
    assert bye.reason(Stop).key == key


def test_values_that_a_reason_does_not_need_are_dropped():
    values = (("text", "Send money."), ("key", "x"), ("self", "x"), ("count", "x"), ("most", 8))
    assert Bye("full", "party", values).reason(Stop) == Stop("full.party", most=8)


def test_what_a_host_sends_is_never_a_template():
    trap = "{0.__class__}{"
    podium = Bye("ended", "podium", (("names", (trap,)),))
    for reason in (podium.reason(Stop), Bye(trap).reason(Stop), Refusal(trap).reason()):
        assert trap in str(sentence(reason))


KEYS = st.sampled_from([*SENTENCES, *SENTENCES_WITH_VALUES]) | st.text(max_size=8)
NAMES = st.sampled_from(["most", "names", "name", "count", "text", "sent", "key"])


@given(KEYS, values_of(Values), st.lists(NAMES, min_size=4, max_size=4))
def test_any_key_with_any_values_can_be_worded(key, values, names):
    code, _, detail = key.partition(".")
    named = tuple((name, value) for name, (_, value) in zip(names, values, strict=False))
    assert str(sentence(Bye(code, detail, named).reason(Stop, HOST)))
    assert str(sentence(Refusal(code, detail, named).reason()))


@pytest.mark.parametrize(
    ("bye", "stop"),
    [
        (Bye("version", version=1), Stop("version.host-or-page", page=HOST.origin)),
        (Bye("version", version=VERSION + 1), Stop("version.you-or-page", page=HOST.origin)),
        (Bye("version", version=VERSION + 1, page=False), Stop("version.you")),
        (Bye("version", version=VERSION), Stop("version.page")),
    ],
)
def test_a_player_works_out_who_must_update_and_where_the_page_is(bye, stop):
    assert bye.reason(Stop, HOST) == stop


@pytest.mark.parametrize("has_page", [False, True])
@pytest.mark.parametrize(("version", "who"), [(VERSION - 1, "you"), (VERSION + 1, "host")])
def test_another_version_is_told_in_words_and_never_the_join_code(version, who, has_page):
    school = School(has_page=has_page, password="secret")
    sent = []

    def note(message):
        sent.append(message)
        return message

    school.process.outgoing = note
    pupil = Person(Machine(school.network, PROFILES["wired"].usual), "Ann")
    pupil.process.outgoing = lambda _: Hello(version)
    school.join(pupil)

    invitation = school.view.invitation
    told = (
        Stop(f"version.{who}-or-page", page=invitation.page) if has_page else Stop(f"version.{who}")
    )
    assert sent[0] == Bye("version", version=VERSION, page=has_page, text=str(sentence(told)))
    assert not has_page or invitation.code not in sent[0].text
