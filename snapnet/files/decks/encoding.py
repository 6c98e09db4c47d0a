"""From bytes to text: Unicode wherever the bytes allow it, and otherwise a guess that is told."""

import codecs
import re

from snapnet.errors import Problem
from snapnet.files.decks.code_pages import guess_code_page
from snapnet.files.decks.rows import Warnings, quoted
from snapnet.game.cards import MIN_GROUPS
from snapnet.game.text import printable, tidy

_SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or .xlsx, or name its encoding with --encoding.'
_MARKS = {  # UTF-32's mark begins with UTF-16's, so it comes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_BINARY = re.compile("[\x00-\x06]")


def decode(data: bytes, encoding: str | None, warnings: Warnings) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    known = encoding or _unicode_encoding(data)
    encoding = known or guess_code_page(data)
    text = _decoded(data, encoding) if encoding else None
    if encoding is None or text is None:
        raise Problem(f"It does not read as text. {_SAVE_AS_UTF8}")
    if binary := _BINARY.search(text):
        row = text.count("\n", 0, binary.start()) + 1
        raise Problem(f"Row {row} does not read as text. {_SAVE_AS_UTF8}")
    if not known:
        _tell_guess(text, encoding, warnings)
    return text, encoding


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    utf16 = max(("utf-16-le", "utf-16-be"), key=lambda order: _ascii_count(data, order))
    if _ascii_count(data, utf16) >= MIN_GROUPS:  # in any script, each row has a line end
        return utf16
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - _ascii_count(data, "utf-8") - broken
    # A code page rarely passes for UTF-8, so a few bad bytes among many good ones are damage.
    return "utf-8" if sound >= 2 * broken else None


def _ascii_count(data: bytes, encoding: str) -> int:
    return len(data.decode(encoding, "ignore").encode("ascii", "ignore"))


def _decoded(data: bytes, encoding: str) -> str:
    try:
        b" ".decode(encoding, "ignore")  # which codecs that are not for files, such as idna, refuse
        return _plain_lines(data.decode(encoding))
    except UnicodeDecodeError as error:
        row = _plain_lines(data[: error.start].decode(encoding, "ignore")).count("\n") + 1
        raise Problem(f"Row {row} is not {printable(encoding)} text. {_SAVE_AS_UTF8}") from None
    except (LookupError, ValueError):
        raise Problem(
            f"{quoted(printable(encoding))} is not an encoding. "
            "Try utf-8, utf-16, windows-1252 or mac-roman."
        ) from None


def _plain_lines(text: str) -> str:
    return re.sub("\r\r\n|\r\n|[\r\x85\u2028]", "\n", text.lstrip("\ufeff"))


def _tell_guess(text: str, encoding: str, warnings: Warnings) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.isascii():
            warnings.add(
                number,
                f"the encoding was guessed as {encoding}, which gives {quoted(tidy(line))}. "
                'If that is wrong, save as "CSV UTF-8" or use --encoding.',
            )
            return
