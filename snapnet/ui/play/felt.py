"""The piles on the table. Nothing here knows whether they match."""

from snapnet.game.table import Spot, Table
from snapnet.ui.play.cards import CardPainter
from snapnet.ui.play.layout import Layout, Place, lay_out, pool_spots
from snapnet.ui.play.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect, Span
from snapnet.ui.terminal.text import clipped, width

FLIGHT_US = 360_000  # over long before a card flips by itself
_FLIGHT_STEP_US = 30_000


class Felt:
    def __init__(self, scene: Scene, canvas: Canvas, area: Rect) -> None:
        view = scene.view
        assert view.deal and view.update
        self._scene, self._canvas = scene, canvas
        self._deal, self._update, self._table = view.deal, view.update, view.update.table
        self._cards = CardPainter(canvas, view.deal.pack)
        self._layout: Layout = lay_out(
            area, len(view.deal.seats), scene.rules, self._cards.width_for
        )

    def draw(self) -> None:
        for seat, place in enumerate(self._layout.places):
            self._draw_label(seat, place)
            self._cards.face_down(place.down, len(self._table.hands[seat].down))
            if place.up and not self._table.hands[seat].up:
                self._cards.gap(place.up, "out" if seat in self._update.out else "")
        for spot in self._layout.centre:
            self._cards.gap(spot)
        self._draw_flight()  # under the faces, so that it hides none
        self._draw_piles()
        self._draw_pools()

    def _draw_label(self, seat: int, place: Place) -> None:
        name, has_turn = self._deal.seats[seat].name, self._update.turn == seat
        notes = self._notes(seat)
        room = place.label.width - 3 - sum(width(text) for text, _ in notes)
        label = f"{'▶' if has_turn else ' '} {clipped(name, max(room, 5))} "
        ink = "chosen" if has_turn else "quiet" if seat in self._update.out else "strong"
        self._canvas.line(place.label, (label, ink), *notes, align=0.5)

    def _notes(self, seat: int) -> list[Span]:
        scene, who = self._scene, self._deal.seats[seat]
        is_here = who.bot or any(m.name == who.name and m.present for m in scene.room.members)
        gain = self._table.hands[seat].size - scene.before.hands[seat].size if scene.before else 0
        notes = {
            ("(you)", "quiet"): seat == scene.view.seat,
            ("(away)", "bad"): not is_here,
            ("(out)", "quiet"): seat in self._update.out and bool(self._layout.centre),
            (f" {gain:+}", "good" if gain > 0 else "bad"): gain != 0,
            (f" -{who.head_start_ms}ms", "quiet"): who.head_start_ms > 0 and not gain,
        }
        return [note for note, applies in notes.items() if applies]

    def _draw_piles(self) -> None:
        table = self._table
        is_fresh = self._update.cause in ("flip", "reshuffle")
        for seat, (hand, place) in enumerate(zip(table.hands, self._layout.places, strict=True)):
            if place.up and hand.up:
                is_newest = is_fresh and table.flippers[:1] == (seat,)
                self._cards.face_up(place.up, hand.up[-1], count=len(hand.up), is_newest=is_newest)
        # A flip lands beside the card before it, which therefore stays where it was.
        for depth in range(len(table.centre))[-2:] if self._layout.centre else ():
            is_top = depth == len(table.centre) - 1
            spot, card = self._layout.centre[depth % 2], table.centre[depth]
            self._cards.face_up(spot, card, count=is_top * len(table.centre), is_newest=is_top)

    def _draw_pools(self) -> None:
        pools, area = self._table.pools, self._layout.pools
        if not (pools and self._scene.rules.has_pools):
            return
        spots = self._pool_spots(self._table)
        if spots[0].x - area.x > len("Pools"):
            self._canvas.block(Rect(spots[0].x - 7, area.y, 6, area.height), ["Pools"], "quiet")
        for pool, spot in zip(pools, spots, strict=True):
            if spot.height > 1:
                self._cards.face_up(spot, pool[-1], count=len(pool))
            else:
                self._cards.strip(spot, pool[-1], len(pool))

    def _pool_spots(self, table: Table) -> list[Rect]:
        return pool_spots(self._layout.pools, len(table.pools), self._cards.width_for)

    def _draw_flight(self) -> None:
        """The cards that a verdict moved, on their way. The next table ends it at once."""
        before, canvas = self._scene.before, self._canvas
        progress = (canvas.now_us - self._scene.changed_us) / FLIGHT_US
        if before is None or progress >= 1:
            return
        canvas.redraw_at(canvas.now_us + _FLIGHT_STEP_US)
        was, now = self._piles(before), self._piles(self._table)
        sources = [rect for spot, (size, rect) in was.items() if now.get(spot, (0,))[0] < size]
        targets = [rect for spot, (size, rect) in now.items() if was.get(spot, (0,))[0] < size]
        _, _, columns, rows = self._layout.places[0].down
        for source in (rect.centred(columns, rows) for rect in sources):
            for target in (rect.centred(columns, rows) for rect in targets):
                x = round(source.x + (target.x - source.x) * progress)
                y = round(source.y + (target.y - source.y) * progress)
                self._cards.face_down(Rect(x, y, columns, rows))

    def _piles(self, table: Table) -> dict[Spot, tuple[int, Rect]]:
        """Each pile's size and place. A pool is known by its top card, as its number may change."""
        piles = {Spot("centre"): (len(table.centre), spot) for spot in self._layout.centre}
        for seat, (hand, place) in enumerate(zip(table.hands, self._layout.places, strict=False)):
            piles[Spot("down", seat)] = len(hand.down), place.down
            piles[Spot("up", seat)] = len(hand.up), place.up or place.down
        if self._scene.rules.has_pools:
            for pool, spot in zip(table.pools, self._pool_spots(table), strict=True):
                piles[Spot("pool", pool[-1])] = len(pool), spot
        return piles
