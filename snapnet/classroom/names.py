"""Generated names. Nothing here is a playground insult, or a remark on looks or brains."""

from collections.abc import Iterator
from itertools import product
from random import Random

_FIRST = """
    Amber Bold Brave Bright Calm Cosmic Daring Eager Friendly Gallant Gentle Golden
    Happy Jolly Kind Lively Lucky Merry Mighty Noble Radiant Silver Sunny Swift
"""
_SECOND = """
    Acorn Cedar Comet Condor Dolphin Eagle Falcon Heron Jaguar Kestrel Koala Lark
    Lion Lynx Maple Meteor Otter Owl Phoenix Puffin River Robin Tiger Willow
"""


def generated_names(rng: Random) -> Iterator[str]:
    """Every name in a random order, and then again."""
    names = [" ".join(words) for words in product(_FIRST.split(), _SECOND.split())]
    while True:
        yield from rng.sample(names, len(names))
