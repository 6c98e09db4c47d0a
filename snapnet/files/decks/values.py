"""The number that a face stands for, so that rows of equal value can be found."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache

from snapnet.files.decks.reading import MAX_ROWS
from snapnet.game.cards import MAX_FACE_CHARS, MAX_GROUP_FACES

_MAX_POWER_BITS = 1_000  # beyond any lesson, and it keeps 9^9^9 from running for ever
_SIGNS = str.maketrans("×x·⋅÷−–⁄∕٫٪", "****:--//.%")
_GROUPED = r"[1-9]\d{0,2}(?:[ ,.']\d{3})+(?![\d/])(?:[.,]\d+)?"
_NUMBER = re.compile(
    rf"(?:(?P<whole>\d+) )?(?P<above>\d+) ?/ ?(?P<below>\d+)(?![\d.,^])|{_GROUPED}|\d*[.,]?\d+"
)
_ARITHMETIC = re.compile(r"[\d\s.,'()+\-*/:^%]+")
_LETTER = re.compile("[a-dg-np-wyz\u0370-\u05ff\u0620-\u064a\u3041-\ud7ff]")  # a quick way out
_SPAN = re.compile(r"(\d+) ?- ?(\d+)")
_TIME_OR_DATE = re.compile(r"\d+(:\d\d)+|\d+([-/.])\d\d?\2\d+")

Value = Fraction | int  # whole numbers are many times quicker
_OPERATIONS: dict[type, Callable[[Value, Value], Value]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
}


@lru_cache(maxsize=MAX_ROWS * MAX_GROUP_FACES)  # several steps ask about each face
def values(face: str) -> frozenset[Value]:
    """Nothing for words, and two values where countries differ, as they do over 1,125."""
    if len(face) > MAX_FACE_CHARS or _LETTER.search(face) or _TIME_OR_DATE.fullmatch(face):
        return frozenset()
    text = face.translate(_SIGNS)
    text = text if text.isascii() and _ARITHMETIC.fullmatch(text) else _plain_signs(face)
    span = _SPAN.fullmatch(text)
    if not _ARITHMETIC.fullmatch(text) or (span and int(span[1]) < int(span[2])):
        return frozenset()  # 1914-1918 and 1941-1945 are not equal
    try:
        form, numbers = _parsed(_NUMBER.sub("n", text)), [*_NUMBER.finditer(text)]
        points = ".," if "," in text else "."
        return frozenset(_calculate(form, (_number(n, point) for n in numbers)) for point in points)
    except (ArithmeticError, SyntaxError, ValueError):
        return frozenset()


def _plain_signs(face: str) -> str:
    text = re.sub("[⁰¹²³⁴-⁹]+(?=[⁄/])|[¼-¾⅐-⅞]", r" \g<0>", face.lower())
    text = re.sub("(?<=[0-9)])[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).replace(" of ", "*")
    return " ".join(re.sub(r"(?<=\d)e([-+]?\d+)", r"*10^\1", text).split()).strip("=? ")


@lru_cache
def _parsed(form: str) -> ast.expr:
    """Each number in the `form` is an n, so most of a list's faces have the same one."""
    form = re.sub("n ?%", "(n/100)", form).replace(":", "/").replace("^", "**")
    return ast.parse(form, mode="eval").body


def _number(number: re.Match[str], point: str) -> Value:
    if (text := number[0]).isdecimal():
        return int(text)
    if below := number["below"]:
        return Fraction(int(number["whole"] or 0) * int(below) + int(number["above"]), int(below))
    if re.fullmatch(_GROUPED, text):
        thousands = "," if point == "." else "."
        if re.fullmatch(r"\d+([.,]000|([.,]\d{3}){2,})", text):  # thousands in any country
            thousands = ".,"
        elif last := re.search(r"[.,](?!\d{3}\b)|(?<=,\d{3})\.|(?<=\.\d{3}),", text):
            thousands = "," if last[0] == "." else "."
        text = re.sub(f"[ '{thousands}]", "", text)
    whole, _, decimals = text.replace(",", ".").partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals))


def _calculate(node: ast.expr, numbers: Iterator[Value]) -> Value:
    match node:
        case ast.Name(id="n") | ast.Constant(value=100):
            return next(numbers) if isinstance(node, ast.Name) else 100
        case ast.UnaryOp(op=sign, operand=operand):
            return _calculate(operand, numbers) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp():
            left, right = _calculate(node.left, numbers), _calculate(node.right, numbers)
            if operation := _OPERATIONS.get(type(node.op)):
                return operation(left, right)
            bits = (left.numerator.bit_length() + left.denominator.bit_length()) * abs(
                right.numerator
            )
            if isinstance(node.op, ast.Pow) and right.denominator == 1 and bits <= _MAX_POWER_BITS:
                return Fraction(left) ** right.numerator
    raise ValueError("not arithmetic")
