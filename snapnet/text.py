"""Text for people: a whole sentence and its values, worded only when its reader is known.

    Text("It is {name}'s turn.", name=seat.name)
    Plural("{name} wins {count} card.", "{name} wins {count} cards.", 3, name=seat.name)
    Term("a key", "Delete")

The messages are literals, so that gettext's tools can collect them, each with any comment above
it that begins "Translators:". One host may word the same `Text` for several readers, so there is
no current language: whoever draws a text passes a `Language`. `str()` gives English, for programs
and logs.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

# A string is somebody's own, such as a name, a face or a path, and is not translated.
# A tuple is a list, worded as "a, b and c".
Value: TypeAlias = "str | int | float | date | Text | tuple[Value, ...]"

_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

PICTURE_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_PICTURE = re.compile(rf"(?<=.){PICTURE_MARK}[0-9a-f]{{16}}\Z")


def name_of(face: str) -> str:
    """A face as text. That of a picture is its name: see `game/media.py`."""
    return _PICTURE.sub("", face) if PICTURE_MARK in face else face


@dataclass(frozen=True, init=False)
class Text:
    """A message, with a value for each of its `{placeholders}`."""

    message: str
    values: tuple[tuple[str, Value], ...]

    def __init__(self, message: str, /, **values: Value) -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "values", tuple(sorted(values.items())))

    def template(self, translations: NullTranslations) -> str:
        return translations.gettext(self.message)

    def __str__(self) -> str:
        return ENGLISH.string(self)


@dataclass(frozen=True, init=False)
class Plural(Text):
    """A message whose form depends on a number, which it may show as `{count}`."""

    plural: str
    count: int

    def __init__(self, singular: str, plural: str, count: int, /, **values: Value) -> None:
        Text.__init__(self, singular, count=count, **values)
        object.__setattr__(self, "plural", plural)
        object.__setattr__(self, "count", count)

    def template(self, translations: NullTranslations) -> str:
        return translations.ngettext(self.message, self.plural, self.count)


@dataclass(frozen=True, init=False)
class Term(Text):
    """A message that has more than one meaning in English. `context` says which this is."""

    context: str

    def __init__(self, context: str, message: str, /, **values: Value) -> None:
        Text.__init__(self, message, **values)
        object.__setattr__(self, "context", context)

    def template(self, translations: NullTranslations) -> str:
        return translations.pgettext(self.context, self.message)


class Advised(Text):
    """A finding, followed by advice that only the user of a command line can take."""

    def __init__(self, finding: Text, advice: Text) -> None:
        super().__init__("{finding} {advice}", finding=finding, advice=advice)


class Signed(Text):
    """Words after a picture that says the same, for whoever cannot read them."""

    def __init__(self, picture: str, words: Value) -> None:
        super().__init__("{picture} {words}", picture=picture, words=words)


def without_advice(text: Text) -> Value:
    return dict(text.values)["finding"] if isinstance(text, Advised) else text


def day(stored: str) -> Value:
    """A date that is stored as in "2026-03-31", for each reader to have in their own way."""
    try:
        return date.fromisoformat(stored)
    except ValueError:
        return stored


class Run(NamedTuple):
    """A stretch of worded text."""

    text: str
    is_isolated: bool = False  # a name or a face, whose direction must not affect its neighbours


class Conventions:
    """How English writes numbers, dates and lists. `snapnet.locale` has the other languages'."""

    def number(self, number: float, spec: str) -> str:
        return format(number, spec)

    def day(self, day: date) -> str:
        return day.isoformat()

    def separators(self, length: int) -> list[str]:
        """What goes before each item of a list, and then after the last."""
        return ["", *[", "] * (length - 2), " and ", ""]


# A bot's name travels in English, and no person may take one: see `game/names.py`.
_BOT_NAME = re.compile(r"(\w+ bot)( \d+)?")
_BOTS = {
    # Translators: the name of a player that the computer plays. At most 17 letters.
    "Easy bot": Text("Easy bot"),
    # Translators: the name of a player that the computer plays. At most 17 letters.
    "Medium bot": Text("Medium bot"),
    # Translators: the name of a player that the computer plays. At most 17 letters.
    "Hard bot": Text("Hard bot"),
}


@dataclass(frozen=True)
class Language:
    """Words text for the readers of one language."""

    translations: NullTranslations
    code: str = "en"  # as in HTML's `lang`
    direction: Literal["ltr", "rtl"] = "ltr"
    script: str = "Latn"  # as in ISO 15924
    conventions: Conventions = field(default_factory=Conventions)
    has_command_line: bool = True  # or else they are spared the advice of an `Advised`
    has_pictures: bool = True  # or else a `Signed` is only its words

    def runs(self, value: Value, spec: str = "") -> tuple[Run, ...]:
        """The wording of `value`, with names and faces kept apart from the words around them."""
        return _remembered_runs(self, value, spec)

    def _worded(self, value: Value, spec: str) -> Iterator[Run]:
        match value:
            case Advised() if not self.has_command_line:
                yield from self.runs(without_advice(value))
            case Signed() if not self.has_pictures:
                yield from self.runs(dict(value.values)["words"])
            case Text():
                values = dict(value.values)
                template = value.template(self.translations)
                for literal, name, name_spec, _ in Formatter().parse(template):
                    if literal:
                        yield Run(literal)
                    if name is not None:
                        yield from self.runs(values[name], name_spec or "")
            case tuple():
                yield from self._listed(value)
            case int() | float():
                number = int(value) if value % 1 == 0 else value  # to the cache, 1.0 is 1
                yield Run(self.conventions.number(number, spec))
            case date():
                yield Run(self.conventions.day(value))
            case _:
                yield Run(self.player(name_of(str(value))), is_isolated=True)

    def string(self, value: Value) -> str:
        """For where no markup can go. Right to left, Unicode's marks keep names and faces apart."""
        is_marked = self.direction == "rtl" and not isinstance(value, str)
        return "".join(
            _ISOLATE + run.text + _END_ISOLATE if run.is_isolated and is_marked else run.text
            for run in self.runs(value)
        )

    def player(self, name: str) -> str:
        """What these readers call a player: a bot is translated, and its namesake is in quotes."""
        bot = _BOT_NAME.fullmatch(name)
        if bot and bot[1] in _BOTS:
            return self.string(_BOTS[bot[1]]) + (bot[2] or "")
        return f'"{name}"' if name.rstrip(" 0123456789").casefold() in self._bots else name

    @cached_property
    def _bots(self) -> set[str]:
        return {bot.template(self.translations).casefold() for bot in _BOTS.values()}

    def _listed(self, items: tuple[Value, ...]) -> Iterator[Run]:
        separators = self.conventions.separators(len(items)) if len(items) > 1 else ["", ""]
        for number, separator in enumerate(separators):
            if separator:
                yield Run(separator)
            if number < len(items):
                yield from self.runs(items[number])


@lru_cache(maxsize=8192, typed=True)
def _remembered_runs(language: Language, value: Value, spec: str) -> tuple[Run, ...]:
    """A host words much the same screen for every pupil, at every card."""
    return tuple(language._worded(value, spec))


ENGLISH = Language(NullTranslations())
