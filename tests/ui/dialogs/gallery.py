"""Every dialog, with little to show and with long and right-to-left text."""

from snapnet.client.view import Listed
from snapnet.game.cards import MAX_FACE_CHARS
from snapnet.markbook.badges import NAME_OF
from snapnet.text import Text
from snapnet.ui.dialogs.choice import Choice, main_menu
from snapnet.ui.dialogs.files import FilePicker
from snapnet.ui.dialogs.items import Item
from snapnet.ui.dialogs.pasting import PasteBox
from snapnet.ui.dialogs.preview import Preview, Sample
from snapnet.ui.dialogs.questions import KeyQuestion, Question, Trouble
from snapnet.ui.dialogs.tables import PATIENCE_US, Look, TablePicker
from snapnet.ui.dialogs.who import name_is_taken, one_of_these, which_picture, who_is_playing
from snapnet.wire.address import Address
from snapnet.wire.messages import Status, Who
from snapnet.wire.records import Pictured
from tests.ui.dialogs.driving import pressing
from tests.ui.rooms import CROWD, REGISTER

_ARABIC = "الساعة الخامسة"
_FACE = ("a long phrase " * 20)[:MAX_FACE_CHARS].strip()
_PATH = "Documents/Year 7/" * 8 + f"{_ARABIC}.xlsx"
_MISTAKE = Text('There is no file called "{name}". Choose one, or try again.', name=_PATH)
_REFUSAL = Text("It cannot be played.\n{rows}", rows="\n".join([f"Row 7: {_FACE}"] * 5))
_MANY = tuple(Item(f"{name}.xlsx", _PATH) for name in CROWD)


def dialogs():
    """Each with its name."""
    asked = Text("Which is it?")
    entry = Item(Text("Host a tournament"), Text("For a big party: many tables, then a final."))
    yield "menu", main_menu((entry,) * 9, cursor=8)
    yield "last of many chosen", Choice(asked, _MANY, len(_MANY) - 1, _MISTAKE)
    yield "name", Question(Text("What is your name?"), usual=_ARABIC)
    yield "password", pressing(Question(asked, is_secret=True), *"plum" * 40)
    yield "key", KeyQuestion(Text("Which key do you want for Snap?"))
    yield "trouble", Trouble(_REFUSAL)
    yield "no folders", FilePicker(asked, ())
    yield "many files", FilePicker(Text("Lists in {folder}", folder=_PATH), _MANY, _MISTAKE, 20)
    yield "dragged file", pressing(FilePicker(asked, _MANY), *_PATH)
    yield "who, with no code", who_is_playing((), _MISTAKE)
    pictured = tuple(Pictured(name, badge) for badge, name in NAME_OF.items())
    yield "which picture", which_picture(Who("taken", pictured=pictured))
    yield "who of many", pressing(who_is_playing(REGISTER), "up")
    yield "one of these", one_of_these(_ARABIC, REGISTER[:3])
    yield "name taken", name_is_taken(REGISTER[0])
    yield "pasted names", PasteBox(asked, (*REGISTER, _PATH))
    yield "looking", TablePicker()
    yield "no table", _picker(())
    yield "two tables", _picker(CROWD[:2])
    yield "many tables", _picker(CROWD, _MISTAKE)
    yield "short list", _preview(("chat", "cat"))
    yield "long phrases", _preview((_ARABIC, _FACE), encoding=Text("Arabic"))
    yield "wide list", _preview((_FACE, _ARABIC) * 20, mistake=_REFUSAL)


def _picker(names, mistake=None):
    tables = [
        Listed(
            Status(2, name.encode(), name, "hosting", b"", people=30, locked=True, password=True),
            Address("192.168.100.200", 54321),
        )
        for name in names
    ]
    return TablePicker(mistake).informed(Look(tables, 0)).informed(Look(tables, PATIENCE_US))


def _preview(faces, **fields):
    sample = Sample(tuple(Item(face, ", ".join([face] * 3)) for face in faces), (faces,) * 3)
    return Preview(_PATH, lambda _: sample, frozenset(range(len(faces))), sample, **fields)
