"""From bytes to text. chardet names the encoding, and any that is not Unicode is a guess."""

import codecs
import re

from chardet import detect

from snapnet.errors import Problem
from snapnet.files.decks.reading import MAX_BYTES
from snapnet.files.decks.rows import Warnings, quoted
from snapnet.game.text import printable, tidy

_USUAL = """utf-8 utf-16 utf-16-le utf-16-be utf-32 windows-1250 windows-1251 windows-1252
    windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 mac-roman mac-cyrillic
    iso-8859-2 koi8-r cp850 cp852 cp866 cp874 cp932 cp949 gb18030 euc_jis_2004"""
_NAMES = {codecs.lookup(name).name: name for name in _USUAL.split()}  # chardet's, and ours
_NAMES |= {"ascii": "utf-8", "utf-8-sig": "utf-8", "big5hkscs": "cp950"}
_LINE_END = re.compile("\r\r\n|\r\n|[\n\r\x85\u2028]")
_SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or .xlsx, or try --encoding windows-1252 or another.'


def decode(data: bytes, named: str | None, warnings: Warnings) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    found = detect(data, max_bytes=MAX_BYTES, include_encodings=_NAMES, compat_names=False)
    encoding = named or _NAMES.get(found["encoding"] or "", "utf-8")  # it finds none in binary data
    try:
        b" ".decode(encoding, "ignore")  # which codecs that are not for files, such as idna, refuse
        text = _LINE_END.sub("\n", data.decode(encoding).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        row = len(_LINE_END.split(data[: error.start].decode(encoding, "ignore")))
        raise Problem(f"Row {row} is not {printable(encoding)} text. {_SAVE_AS_UTF8}") from None
    except (LookupError, ValueError):
        advice = "Try utf-8, utf-16, windows-1252 or mac-roman."
        raise Problem(f"{quoted(printable(encoding))} is not an encoding. {advice}") from None
    if binary := re.search("[\x00-\x06]", text):
        row = text.count("\n", 0, binary.start()) + 1
        raise Problem(f"Row {row} does not read as text. {_SAVE_AS_UTF8}")
    if named or encoding.startswith("utf"):
        return text, encoding
    for row, line in enumerate(text.split("\n"), 1):
        if not line.isascii():
            guess = f"the encoding was guessed as {encoding}, which gives {quoted(tidy(line))}."
            warnings.add(row, f"{guess} If that is wrong: {_SAVE_AS_UTF8}")
            return text, encoding
    return text, "utf-8"  # it is all ASCII
