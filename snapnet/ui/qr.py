"""The QR code of the page's address."""

from functools import lru_cache

_BORDER = 2  # the standard asks for 4, which would not fit 24 rows


@lru_cache(maxsize=4)
def modules(url: str) -> tuple[tuple[int, ...], ...]:
    """Row by row, with 1 for a dark square."""
    import segno  # slow to import, and only a host needs it

    return tuple(map(tuple, segno.make_qr(url, error="L").matrix_iter(border=_BORDER)))
