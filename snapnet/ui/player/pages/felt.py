"""The piles on the table. Nothing here knows whether they match."""

from snapnet.game.position import Pile, Position, Spot
from snapnet.ui.player.captions import POOLS, seat_notes
from snapnet.ui.player.pages.cards import CardPainter
from snapnet.ui.player.pages.layout import lay_out, pool_spots
from snapnet.ui.player.scene import FLIGHT_US, Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import clipped, width

_FLIGHT_STEP_US = 30_000


class Felt:
    def __init__(self, scene: Scene, canvas: Canvas, area: Rect) -> None:
        view = scene.view
        assert view.deal and view.update
        self._scene, self._canvas = scene, canvas
        self._deal, self._update, self._position = view.deal, view.update, view.update.position
        self._cards = CardPainter(canvas, view.deal.pack)
        self._layout = lay_out(area, len(view.deal.seats), scene.rules, self._cards)

    def draw(self) -> None:
        seats = list(enumerate(zip(self._position.hands, self._layout.places, strict=True)))
        for seat, (hand, place) in seats:
            self._draw_plate(seat, place.plate)
            if place.up and not hand.up:
                self._cards.gap(place.up, "out" if seat in self._update.out else "")
        for spot in self._layout.centre:
            self._cards.gap(spot)
        self._draw_flight()  # under the piles, so that it hides no face
        is_fresh = self._update.cause in ("flip", "reshuffle")
        for seat, (hand, place) in seats:
            if place.up and hand.up:
                is_new = is_fresh and self._position.flippers[:1] == (seat,)
                self._cards.face_up(place.up, hand.up[-1], len(hand.up), "new" if is_new else "old")
            self._cards.face_down(place.down, len(hand.down))
        self._draw_centre()
        self._draw_pools()

    def _draw_plate(self, seat: int, plate: Rect) -> None:
        name = self._deal.seats[seat].name
        has_turn = self._update.turn == seat and not self._scene.view.think_ms
        notes = [(f" {note}", ink) for note, ink in seat_notes(self._scene, seat)]
        while (room := plate.width - 3 - sum(width(text) for text, _ in notes)) < min(
            width(name), 5
        ):
            notes.pop()
        label = f"{'▶' if has_turn else ' '} {clipped(name, room)} "
        ink = "chosen" if has_turn else "quiet" if seat in self._update.out else "strong"
        self._canvas.fill(plate, "plate")
        self._canvas.line(plate, (label, ink), *reversed(notes))

    def _draw_centre(self) -> None:
        """A flip lands beside the card before it, which therefore stays where it was."""
        pile, spots = self._position.centre, self._layout.centre
        if spots and len(pile) > 1:
            self._cards.face_up(spots[len(pile) % 2], pile[-2])
        if spots and pile:
            self._cards.face_up(spots[1 - len(pile) % 2], pile[-1], len(pile), "new")

    def _draw_pools(self) -> None:
        area, pools = self._layout.pools, self._pools(self._position)
        for pool, spot in pools:
            self._cards.face_up(spot, pool[-1], len(pool), "pool")
        if pools and (first := pools[0][1]).y > area.y:
            self._canvas.text(first.x, first.y - 1, POOLS, "quiet")
        elif pools and first.x - area.x > len(POOLS):
            self._canvas.text(first.x - len(POOLS) - 1, first.y + first.height // 2, POOLS, "quiet")

    def _pools(self, position: Position) -> list[tuple[Pile, Rect]]:
        if not (position.pools and self._scene.rules.has_pools):
            return []
        spots = pool_spots(self._layout.pools, len(position.pools), self._cards.shape)
        return list(zip(position.pools, spots, strict=True))

    def _draw_flight(self) -> None:
        """The cards that a verdict moved, on their way. The next update ends it at once."""
        before, canvas = self._scene.before, self._canvas
        progress = (canvas.now_us - self._scene.changed_us) / FLIGHT_US
        if before is None or progress >= 1:
            return
        canvas.redraw_at(canvas.now_us + _FLIGHT_STEP_US)
        was, now = self._piles(before), self._piles(self._position)
        sources = [rect for spot, (size, rect) in was.items() if now.get(spot, (0,))[0] < size]
        targets = [rect for spot, (size, rect) in now.items() if was.get(spot, (0,))[0] < size]
        columns, rows = max(self._layout.places[0].down[2:], (5, 3))
        for source in (rect.centred(columns, rows) for rect in sources):
            for target in (rect.centred(columns, rows) for rect in targets):
                x = round(source.x + (target.x - source.x) * progress)
                y = round(source.y + (target.y - source.y) * progress)
                self._cards.face_down(Rect(x, y, columns, rows))

    def _piles(self, position: Position) -> dict[Spot, tuple[int, Rect]]:
        """Each pile's size and place. A pool is known by its top card, as its number may change."""
        piles = {Spot("centre"): (len(position.centre), spot) for spot in self._layout.centre}
        places = self._layout.places
        for seat, (hand, place) in enumerate(zip(position.hands, places, strict=False)):
            piles[Spot("down", seat)] = len(hand.down), place.down
            piles[Spot("up", seat)] = len(hand.up), place.up or place.down
        for pool, spot in self._pools(position):
            piles[Spot("pool", pool[-1])] = len(pool), spot
        return piles
