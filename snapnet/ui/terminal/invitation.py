"""How a phone joins: the QR code, the page's address, and any join code."""

from snapnet.ui.qr import modules
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.wire.invitation import Invitation
from snapnet.words import INVITATION, how_to_open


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
    for y, row in enumerate(picture, code.y):
        for x, (upper, lower) in enumerate(row, code.x):
            # A font's blocks may stop short of the line above, and that gap breaks a scan.
            paper = "qr-dark" if upper else "qr-light"
            canvas.fill(Rect(x, y, 1, 1), paper, " " if upper == lower else "▄")
    return above.columns(columns + 1, area.width - columns - 1)


def _picture(url: str, columns: int, rows: int) -> list[list[tuple[int, int]]]:
    """As large as fits, or empty. A character is one square wide and two tall."""
    squares = modules(url)
    scale = min(columns, 2 * rows) // len(squares)
    grid = [[dark for dark in row for _ in range(scale)] for row in squares for _ in range(scale)]
    grid += grid[-1:]  # so that an odd last row has a partner
    halves = zip(grid[::2], grid[1::2], strict=False)
    return [list(zip(upper, lower, strict=True)) for upper, lower in halves]
