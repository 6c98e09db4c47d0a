"""How a phone joins: the QR code, the page's address, and any join code."""

from snapnet.ui.qr import modules
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.wire.invitation import Invitation
from snapnet.words import INVITATION, how_to_open

_HALF_BLOCKS = " ▄▀█"


def draw_invitation(canvas: Canvas, area: Rect, invitation: Invitation | None) -> Rect:
    """Down the left of `area` and along its last two rows. Returns the room that is left."""
    if not (lines := how_to_open(invitation)):
        return area
    assert invitation
    above = area.rows(0, area.height - 2)
    picture = [] if canvas.ascii else _picture(invitation.url, area.width // 2, above.height)
    if picture:
        lines[0] = INVITATION["scan"].format(page=invitation.page)
    canvas.line(area.rows(-2), (" · ".join(lines[:-1]), "accent"), align=0.5)
    canvas.line(area.rows(-1), (lines[-1], "quiet"), align=0.5)
    if not picture:
        return above
    columns = len(picture[0])
    code = above.columns(0, columns).centred(columns, len(picture))
    canvas.fill(code, "qr")
    canvas.block(code, picture)
    return above.columns(columns + 1, area.width - columns - 1)


def _picture(url: str, columns: int, rows: int) -> list[str]:
    """As large as fits, or empty. A character is one square wide and two tall."""
    squares = modules(url)
    scale = min(columns, 2 * rows) // len(squares)
    grid = [[dark for dark in row for _ in range(scale)] for row in squares for _ in range(scale)]
    grid += grid[-1:]  # so that an odd last row has a partner
    return [
        "".join(_HALF_BLOCKS[2 * up + down] for up, down in zip(upper, lower, strict=True))
        for upper, lower in zip(grid[::2], grid[1::2], strict=False)
    ]
