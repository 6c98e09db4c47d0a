"""The failure that is the user's to mend, as opposed to a bug."""


class Problem(Exception):
    """Its text says what happened and what to do next, and is shown without a traceback."""
