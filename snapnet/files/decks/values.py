"""The number that a face stands for, so that rows of equal value can be found."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from snapnet.files.decks.reading import MAX_ROWS
from snapnet.game.cards import MAX_FACE_CHARS

_MAX_POWER_BITS = 1_000  # beyond any lesson, and it keeps 9^9^9 from running for ever
_SIGNS = str.maketrans("×x·⋅÷−–⁄∕٫٪", "****:--//.%")
_GROUPED = r"[1-9]\d{0,2}(?:[ ,.']\d{3})+(?![\d/])(?:[.,]\d+)?"
_NUMBER = re.compile(
    rf"(?:(?P<whole>\d+) )?(?P<above>\d+) ?/ ?(?P<below>\d+)(?![\d.,^])|{_GROUPED}|\d*[.,]?\d+"
)
_ARITHMETIC = re.compile(r"[\d\s.,'()+\-*/:^%]+")
_SPAN = re.compile(r"(\d+) ?- ?(\d+)")
_TIME_OR_DATE = re.compile(r"\d+(:\d\d)+|\d+([-/.])\d\d?\2\d+")
_OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@lru_cache(maxsize=4 * MAX_ROWS)  # several steps ask about each face
def values(face: str) -> frozenset[Fraction]:
    """Nothing for words, and two values where countries differ, as they do over 1,125."""
    if len(face) > MAX_FACE_CHARS or _TIME_OR_DATE.fullmatch(face):
        return frozenset()
    text = _plain_signs(face)
    span = _SPAN.fullmatch(text)
    if not _ARITHMETIC.fullmatch(text) or (span and int(span[1]) < int(span[2])):
        return frozenset()  # 1914-1918 and 1941-1945 are not equal
    try:
        return frozenset(_evaluate(text, point) for point in ".," if point in text or point == ".")
    except (ArithmeticError, SyntaxError, ValueError):
        return frozenset()


def _plain_signs(face: str) -> str:
    text = re.sub("[⁰¹²³⁴-⁹]+(?=[⁄/])|[¼-¾⅐-⅞]", r" \g<0>", face.lower())
    text = re.sub("(?<=[0-9)])[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).replace(" of ", "*")
    text = re.sub(r"(?<=\d)e([-+]?\d+)", r"*10^\1", text)
    return " ".join(text.split()).strip("=? ")


def _evaluate(text: str, point: str) -> Fraction:
    text = _NUMBER.sub(lambda number: f"({_number(number, point)})", text)
    text = re.sub(r"(\([\d/]+\)) ?%", r"(\1/100)", text).replace(":", "/").replace("^", "**")
    if re.search(r"\) *\(|\( *\)", text):
        raise ValueError("numbers side by side")
    return _calculate(ast.parse(text, mode="eval").body)


def _number(number: re.Match[str], point: str) -> Fraction:
    if number["below"]:
        return int(number["whole"] or 0) + Fraction(int(number["above"]), int(number["below"]))
    text = number[0]
    if re.fullmatch(_GROUPED, text):
        thousands = "," if point == "." else "."
        if re.fullmatch(r"\d+([.,]000|([.,]\d{3}){2,})", text):  # thousands in any country
            thousands = ".,"
        elif last := re.search(r"[.,](?!\d{3}\b)|(?<=,\d{3})\.|(?<=\.\d{3}),", text):
            thousands = "," if last[0] == "." else "."
        text = re.sub(f"[ '{thousands}]", "", text)
    return Fraction(text.replace(",", "."))


def _calculate(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int(number)):
            return Fraction(number)
        case ast.UnaryOp(sign, operand):
            return _calculate(operand) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, ast.Pow(), right):
            base, power = _calculate(left), _calculate(right)
            bits = base.numerator.bit_length() + base.denominator.bit_length()
            if power.denominator == 1 and bits * abs(power) <= _MAX_POWER_BITS:
                return base**power.numerator
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATIONS:
            return _OPERATIONS[type(operation)](_calculate(left), _calculate(right))
    raise ValueError("not arithmetic")
