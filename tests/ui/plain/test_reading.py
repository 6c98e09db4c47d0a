"""What plain lines say of a screen, and of a change to it."""

from attrs import evolve

from snapnet.client.view import Frame
from snapnet.game.decks import BUILT_IN
from snapnet.text import ENGLISH, Text, name_of
from snapnet.ui import blocks
from snapnet.ui.audience import Audience
from snapnet.ui.audiences.player import PlayerAudience
from snapnet.ui.blocks import Headline, Listing, Names, Paragraph, Row, Tag
from snapnet.ui.controls import Controls
from snapnet.ui.offer import Answered, Offer
from snapnet.ui.plain.blocks import Reader
from snapnet.ui.plain.teller import Teller
from snapnet.ui.plain.typed import Key, meaning
from snapnet.ui.wording import Wording
from tests.ui.drawn import END_ISOLATE, ISOLATE, bare, screen_with
from tests.ui.gallery import gallery
from tests.ui.reading import parts
from tests.ui.rooms import deck_of, table


class Showing(Audience):
    """Its state is its screen."""

    start = screen_with()
    commands = ("lock", "rename NAME", "right")

    def screen(self, state, now_us):
        return state

    def informed(self, state, output):
        return output

    def acted(self, state, action, at_us):
        return state, action

    def parsed(self, line):
        return "parsed" if line == "lock" else None


def told_of(*screens):
    """The lines for the last of these."""
    teller, controls = Teller(Reader(Wording(ENGLISH))), Controls(Showing(), screen_with())
    for screen in screens:
        before, controls = controls, controls.informed(screen, 0)
        lines = teller.of_output(before, controls, screen, 0)
    return [line.strip() for line in lines]


def test_every_screen_is_read_whole(subtests):
    for exhibit in gallery():
        with subtests.test(exhibit.name):
            check_that_it_is_read_whole(exhibit.screen)


def check_that_it_is_read_whole(screen):
    lines = [line.text for line in Reader(Wording(ENGLISH)).screen(screen)]
    assert all(line.count(ISOLATE) == line.count(END_ISOLATE) and line.strip() for line in lines)
    text = bare("\n".join(lines))
    for block in filter(None, (*screen.blocks, screen.message, screen.status)):
        wanted = [value for value in values_of(block) if isinstance(value, str | Text)]
        assert [value for value in wanted if name_of(str(value)) not in text] == []
    in_ascii = Reader(Wording(ENGLISH, ascii=True)).screen(screen)
    assert not any(ISOLATE in line.text for line in in_ascii)


def values_of(block):
    match block:
        case Headline() | Paragraph():
            return [block.text]
        case blocks.Sentences():
            return block.sentences
        case Names() | Listing():
            return parts([(r.label, r.figures, [tag.text for tag in r.tags]) for r in block.rows])
        case blocks.Listings():
            return [value for listing in block.listings for value in values_of(listing)]
        case blocks.Pairs():
            return [face.lstrip("● ") for pair in block.pairs for face in pair.faces]
        case blocks.Podium():
            return [name for step in block.steps for name in step.names]
        case blocks.HowToJoin():
            return [block.caption, block.code, *block.advice]
        case blocks.Bars():
            return [bar.name for bar in block.bars]
    return []


def test_only_new_and_changed_rows_are_told_under_their_title():
    ann, bob = Row("Ann"), Row("Bob")
    one, two = screen_with(Names("Here", (ann,))), screen_with(Names("Here", (bob, ann)))
    away = screen_with(Names("Here", (evolve(bob, tags=(Tag("away"),)), ann)))
    assert told_of(one, two) == ["Here", "Bob"]
    assert told_of(two, away) == ["Here", "Bob, away"]
    assert told_of(two, two) == []


def test_a_move_of_the_cursor_tells_the_row_that_it_comes_to():
    def chosen(label):
        rows = tuple(Row(name, (1,), is_chosen=name == label) for name in ("Game", "Deck"))
        return screen_with(Listing("Choices", rows))

    assert told_of(chosen("Game"), chosen("Deck")) == ["Deck: 1"]


def test_a_clock_is_told_only_as_its_screen_appears():
    first, later = (screen_with(Headline(time, is_ticking=True)) for time in ("4:00", "3:59"))
    assert told_of(first, later) == []
    assert told_of(first, evolve(later, name="another"))[:2] == ["Title", "3:59"]


def test_of_a_live_screen_only_the_message_is_told():
    quiet = screen_with(Paragraph("One"), is_live=True)
    busy = screen_with(Paragraph("Two"), status=Paragraph("Next"), is_live=True)
    assert told_of(quiet, busy) == []
    assert told_of(quiet, evolve(busy, message=Paragraph("Held"))) == ["Held"]


def first_line_of_flip(state, *, ascii=False):
    controls = Controls(PlayerAudience(state), state)
    frame = Frame(state.view, state.update, 0)
    return Teller(Reader(Wording(ENGLISH, ascii))).of_output(controls, controls, frame, 0)[0]


def test_nothing_comes_before_the_card_that_was_flipped():
    state = table(2, BUILT_IN["french"], flips=1)
    [top] = state.update.position.tops()
    assert first_line_of_flip(state).startswith(state.deal.pack[top].face)


def test_faces_stay_different_in_ascii():
    deck = deck_of(("ou",), ("où",), ("oü",))
    lines = (first_line_of_flip(table(2, deck, flips=n), ascii=True) for n in range(1, 20))
    assert {line.partition(",")[0] for line in lines} == {"ou", "o<F9>", "o<FC>"}


def test_a_typed_line_is_parsed_before_the_offers_and_asks_no_question():
    offers = (
        Offer(("l",), Text("Lock"), "lock", command="lock"),
        Offer(("q",), Text("Quit"), "quit", question=Text("Sure?"), command="quit"),
        Offer(("r",), Text("Rename"), "rename", prompt=Text("To?"), command="rename"),
        Offer(("space",), Text("Snap"), "snap", move="snap"),
    )
    meanings = {
        "lock": "parsed",
        "١": "parsed",
        " QUIT ": "quit",
        "2 Ann Lee": Answered("rename", "Ann Lee"),
        "snap": Key("space"),
        "3": Key("right"),
        "q": Key("q"),
        "help": Key("?"),
        "": Key("enter"),
    }
    screen = screen_with(offers=offers)
    assert {line: meaning(line, Showing(), screen) for line in meanings} == meanings


def test_a_digit_that_is_bound_to_a_move_is_not_a_commands_number():
    screen = screen_with(offers=(Offer(("1",), Text("Snap"), "snap", move="snap"),))
    assert meaning("1", Showing(), screen) == Key("1")
