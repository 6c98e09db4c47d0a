"""The games. To add one, write a file beside these, list it here, and explain it in `words.py`."""

from snapnet.game.rules.classic import CLASSIC
from snapnet.game.rules.pool import POOL
from snapnet.game.rules.single import SINGLE

RULE_SETS = {rules.name: rules for rules in (CLASSIC, POOL, SINGLE)}
