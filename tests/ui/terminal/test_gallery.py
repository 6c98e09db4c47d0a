"""Every screen at several sizes: nothing goes off the edge, and nothing is lost without a word."""

import re
from functools import cache

from snapnet.game.media import names_of
from snapnet.text import ENGLISH
from snapnet.ui import blocks
from snapnet.ui.keypad import Keypad
from snapnet.ui.screens.board import board_screen
from snapnet.ui.terminal.big_type import big, largest_scale
from snapnet.ui.terminal.table.faces import as_drawn
from snapnet.ui.terminal.text import width
from tests.ui.drawn import END_ISOLATE, ISOLATE, bare, drawn, text_of
from tests.ui.gallery import NOW_US, gallery
from tests.ui.rooms import board, class_view

SIZES = [(80, 24), (101, 31), (160, 48)]
ODD_SIZES = [(250, 24), (80, 70)]


@cache
def on_a_terminal():
    return {exhibit.name: exhibit.screen for exhibit in gallery() if exhibit.viewer != "room"}


@cache
def lines_of(name, size):
    return drawn(on_a_terminal()[name], size, now_us=NOW_US).lines()


def test_every_screen_is_drawn_soundly(subtests):
    """It has no parameters, or every worker would build the gallery just to list its tests."""
    for name in on_a_terminal():
        with subtests.test(name):
            check_that_rows_keep_their_width_and_their_isolates_in_pairs(name)
            check_that_ascii_is_enough(name)
            check_that_what_is_not_optional_is_shown_on_some_page_or_counted(name)


def check_that_rows_keep_their_width_and_their_isolates_in_pairs(name):
    in_help = Keypad(is_in_help=True).overlaid(on_a_terminal()[name])
    cases = [(lines_of(name, size), size) for size in SIZES + ODD_SIZES]
    cases.append((drawn(in_help, SIZES[0], now_us=NOW_US).lines(), SIZES[0]))
    for lines, size in cases:
        for line in lines:
            assert width(line) == size[0]
            outside = re.sub(f"{ISOLATE}[^{ISOLATE}{END_ISOLATE}]*{END_ISOLATE}", "", line)
            assert not re.search(f"[{ISOLATE}{END_ISOLATE}\u0590-\u06ff]", outside), line


def check_that_ascii_is_enough(name):
    for size in SIZES[::2]:
        assert text_of(on_a_terminal()[name], size, now_us=NOW_US, ascii=True).isascii()


def check_that_what_is_not_optional_is_shown_on_some_page_or_counted(name):
    screen = on_a_terminal()[name]
    for size in SIZES:
        text = all_pages(name, size)
        is_counted = re.search(r"\d+ more", text)
        for block in filter(None, (*screen.blocks, screen.message or screen.status)):
            if block.is_optional:
                continue
            lost = [value for value in sentences_of(block) if not is_shown(value, text)]
            if not is_counted or getattr(block, "is_paged", False):
                lost += [value for value in entries_of(block) if not is_shown(value, text)]
            assert not lost, f"{lost} at {size}:\n{text}"


def all_pages(name, size):
    screen, first = on_a_terminal()[name], bare("\n".join(lines_of(name, size)))
    count = max(map(int, re.findall(r"Page \d+ of (\d+)", first)), default=1)
    rest = (text_of(screen, size, now_us=NOW_US, turns=turns) for turns in range(1, count))
    return "\n".join([first, *rest])


def sentences_of(block):
    match block:
        case blocks.Paragraph():
            return [block.text]
        case blocks.Headline():
            return [OneOf([block.text, *block.shorter])]
        case blocks.Sentences():
            return block.sentences
        case blocks.Podium():
            return [name for step in block.steps for name in step.names]
        case blocks.HowToJoin():
            return [block.caption, block.code or "", block.advice[0]]
        case blocks.Field():
            return [block.prompt]
        case blocks.Listings():
            return [ENGLISH.string(row.label)[:5] for each in block.listings for row in each.rows]
        case blocks.MatchedCards():
            among = names_of(card.face for card in block.cards)
            return [as_drawn(face, among, ascii=False) for face in among if "●" not in face]
    return []


def entries_of(block):
    match block:
        case blocks.Names() | blocks.Listing():
            return [value for row in block.rows for value in (row.label, *row.figures[:1])]
        case blocks.Pairs():
            among = [face for pair in block.pairs for face in pair.faces]
            return [as_drawn(face, among, ascii=False) for face in among]
    return []


class OneOf(list):
    """Wordings, of which any will do."""


def is_shown(value, text):
    if isinstance(value, OneOf):
        return any(is_shown(wording, text) for wording in value)
    worded = ENGLISH.string(value)
    if all(word in text for word in worded.split()):
        return True
    if not largest_scale(worded.upper(), 1000, 100):
        return False
    return any(all(line in text for line in big(worded.upper(), scale)) for scale in (1, 2, 3))


def test_at_a_lessons_end_the_smallest_board_shows_the_keys_for_findings_and_for_slips():
    text = text_of(Keypad().overlaid(board_screen(board(class_view("ended")), NOW_US)))
    assert all(hint in text for hint in ("M  More", "H  Take home", "?  Help"))
