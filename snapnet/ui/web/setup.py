"""What the page needs before it has a seat: its fixed sentences, and the protocol's limits."""

from html import escape
from string import Template

from snapnet import locale
from snapnet.client.moves import KEY_REPEAT_US
from snapnet.client.stopwatch import KEY_REST_US
from snapnet.game.text import MAX_NAME_CHARS
from snapnet.reason import Notice
from snapnet.text import Language, Text
from snapnet.timing.ranking import ANTICIPATION_US, PATIENCE_US
from snapnet.timing.sync import MAX_LEAD_US
from snapnet.ui.phrases import room_titles
from snapnet.ui.screens.arriving import TAKING_A_SEAT
from snapnet.ui.screens.farewell import farewell
from snapnet.ui.web.scene import scene_json
from snapnet.ui.web.wording import Json, worded
from snapnet.wire import limits
from snapnet.words import sentence

LIMITS = {
    "version": limits.VERSION,
    "max_name_chars": MAX_NAME_CHARS,
    "max_sharers": limits.MAX_SHARERS,
    "anticipation_us": ANTICIPATION_US,
    "patience_us": PATIENCE_US,
    "max_seen_kept": limits.MAX_SEEN_KEPT,
    "key_repeat_us": KEY_REPEAT_US,
    "key_rest_us": KEY_REST_US,
    "max_duration_us": limits.MAX_DURATION_US,
    "max_lead_us": MAX_LEAD_US,
    "nudge_us": limits.NUDGE_US,
    "silence_us": limits.SILENCE_US,
    "handshake_us": limits.HANDSHAKE_US,
    "websocket_us": limits.WEBSOCKET_US,
    "teacher_us": limits.TEACHER_US,
}

_ADD_PLAYER = Text("Add a player")
_CANCEL = Text("Cancel")

# These are in the HTML itself, since some must show when no script can run.
_IN_DOCUMENTS = {
    "name": Text("Name"),
    "join_code": Text("Join code"),
    "join": Text("Join"),
    "add_player": _ADD_PLAYER,
    "cancel": _CANCEL,
    "for_names": Text("Type the code on the board, and then tap your name."),
    "not_listed": Text("Not on the list?"),
    "copying": Text("Give me time to copy these"),
    "language": Text("Language"),
    # Translators: a button: leave the table.
    "leave": Text("Leave"),
    "sound": Text("Sound"),
    # Translators: a button on the big screen. A browser is silent until it has been tapped.
    "allow_sound": Text("Tap to hear the words"),
    "loading": Text(
        "Loading snapnet. If this stays, check that you are on the host's Wi-Fi, and load the "
        "page again."
    ),
    "not_loaded": Text(
        "Part of this page did not arrive. Check that you are on the host's Wi-Fi, and load it "
        "again."
    ),
    "too_old": Text(
        "This browser is too old for snapnet, which needs Safari 15, Chrome 90, Firefox 90 or "
        "later. Update it, or use another device."
    ),
    "screen_too_old": Text(
        "This browser is too old for snapnet, which needs Safari 15, Chrome 90, Firefox 90 or "
        "later. Use another device, or connect the host's laptop to this screen."
    ),
    "needs_script": Text("snapnet needs JavaScript. Switch it on, and load this page again."),
}

# A page that hears nothing cannot tell whose network has failed, so no sentence here guesses.
_IN_SCRIPTS = {
    "joining": TAKING_A_SEAT,
    "needs_code": Text("Type the join code. It is on the host's screen, beside the QR code."),
    "lost": sentence(Notice("lost")),
    "gone": Text("The host does not answer. Check your Wi-Fi, or ask if play has ended."),
    "leave_question": Text("Leave this table?"),
    "who_leaves": Text("Who is leaving?"),
    "everyone": Text("All of us"),
    "add_player": _ADD_PLAYER,
    "add_question": Text("Add a player to this device? The game goes on meanwhile."),
    "cancel": _CANCEL,
}
# By what a class asks about: see `Who`.
_QUESTIONS = {
    "anyone": Text("Tap your name"),
    "alike": Text("Are you one of these?"),
    "taken": Text(
        "Somebody has joined under that name already. If you are somebody else, add the first "
        "letter of your surname."
    ),
}
_INSISTING = {"alike": Text("No, I am new here"), "taken": Text("Join anyway")}
_FOR_CHILDREN = {
    "choose": Text("Tap your picture"),
    "pick": Text("Choose a picture"),
    "taken": Text("Somebody has that picture. If it is yours, put your hand up."),
    "is_it_you": Text("Is this you?"),
    "yes": Text("Yes"),
    "no": Text("No"),
    "new": Text("I am new here"),
    "typing": Text("Type a name"),
}
_LAST_WORDS = {
    "left": Text("You have left the table."),
    "given_up": Text("That table cannot be found any more. You can try to join again."),
}


def document(template: str, language: Language, *, is_fixed: bool = False) -> str:
    """One of the page's HTML files, with each `${placeholder}` filled in."""
    words = {name: escape(language.string(text)) for name, text in _IN_DOCUMENTS.items()}
    return Template(template).substitute(
        words,
        lang=language.code,
        dir=language.direction,
        languages=_options(language),
        choice="" if _has_choice(is_fixed) else "disabled",
    )


def _options(in_use: Language) -> str:
    """Each language under its own name, so that a child can find theirs on a page in any other."""
    names = locale.own_names()
    return "".join(
        f'<option value="{code}" lang="{code}"{" selected" * (code == in_use.code)}>'
        f"{escape(name)}</option>"
        for code, name in names.items()
    )


def _has_choice(is_fixed: bool) -> bool:
    return not is_fixed and bool(locale.catalogues())


def setup_json(language: Language, *, is_fixed: bool = False) -> Json:
    scenes = {name: scene_json(farewell(why), language, 0) for name, why in _LAST_WORDS.items()}
    return {
        **LIMITS,
        "lang": language.code,
        "has_choice": _has_choice(is_fixed),
        **_strings(_IN_SCRIPTS, language),
        **scenes,
        "titles": _titles(language),
        "players": [
            language.string(Text("Player {number}", number=place + 1))
            for place in range(limits.MAX_SHARERS)
        ],
        "questions": _strings(_QUESTIONS, language),
        "for_children": _strings(_FOR_CHILDREN, language),
        "insisting": _strings(_INSISTING, language),
    }


def _strings(texts: dict[str, Text], language: Language) -> Json:
    return {name: language.string(text) for name, text in texts.items()}


def _titles(language: Language) -> Json:
    """For the join form. The page puts the host's name in place of the stand-in."""
    return {kind: worded(title, language) for kind, title in room_titles("?").items()}
