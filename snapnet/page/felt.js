/** The piles. Where each lies depends only on the window and the game, so a flip moves nothing. */

/** @import {Felt, Pair, Pile, Seat, Shape} from "./types.js" */
import { element, isolated, styled } from "./basics.js";
import { face } from "./cards.js";

/** @typedef {{width: number, height: number, rem: number}} Room */
/** @typedef {{across: number, cell: number, width: number, height: number}} Grid */

/** The least and the most that a card's width may be, as a share of its height. */
const PROPORTIONS = { upright: [5 / 7, 5 / 7], square: [1, 1], wide: [1.3, 4] };
const GAP_REM = 0.5;
const PLATE_REM = 2.4;
const NARROWEST_PLATE_REM = 5;
const WIDEST_PLATE_REM = 13;
const POOLS_TITLE_REM = 1.3;
const POOLS_SHARE = 0.2;

/**
 * The grid in which so many cards are largest.
 * @param {number} count
 * @param {Shape} shape
 * @param {Room} room
 * @param {number} plate The height of what goes above each card.
 * @returns {Grid}
 */
function gridFor(count, shape, room, plate) {
  const [narrowest, widest] = PROPORTIONS[shape];
  const gap = GAP_REM * room.rem;
  const grids = Array.from({ length: Math.max(count, 1) }, (_, n) => {
    const across = Math.ceil(count / Math.ceil(count / (n + 1))) || 1;
    const cell = Math.floor(room.width / across - gap);
    const tallest = room.height / Math.ceil(count / across) - gap - plate;
    const height = Math.max(Math.floor(Math.min(tallest, cell / narrowest)), 1);
    return { across, cell, width: Math.floor(Math.min(cell, height * widest)), height };
  });
  /** @param {Grid} grid A word needs width more than height. */
  const worth = (grid) => grid.width ** 2 * grid.height;
  return grids.reduce((best, grid) => (worth(grid) > worth(best) ? grid : best));
}

/**
 * @param {string} classes
 * @param {Grid} grid
 * @param {Element[]} cells
 */
function laidOut(classes, grid, cells) {
  const sizes = {
    across: grid.across,
    cell: `${grid.cell}px`,
    w: `${grid.width}px`,
    h: `${grid.height}px`,
  };
  return styled(element("div", `cells ${classes}`, ...cells), sizes);
}

/**
 * @param {Pile | null} pile
 * @param {Grid} grid
 * @param {string} [gap]
 */
function drawPile(pile, grid, gap = "") {
  if (!pile) return element("div", "pile gap", gap);
  const count = pile.count > 1 && element("span", "count", String(pile.count));
  if (count) count.setAttribute("aria-hidden", "true");
  const classes = `pile ${pile.look}${count ? " deep" : ""}`;
  return element("div", classes, face(pile.top, grid.width, grid.height), count);
}

/**
 * @param {Seat} seat
 * @param {Element | null} pile
 */
function drawSeat(seat, pile) {
  const down = seat.down !== null && element("span", "down", String(seat.down));
  const notes = seat.notes.map(([text, tone]) => element("span", tone, text));
  const plate = element(
    "div",
    "plate",
    styled(isolated("name", seat.name), { letters: seat.name.length }),
    element("small", "", down, ...notes),
  );
  return element(
    "div",
    `seat ${seat.has_won ? "winner" : seat.has_turn ? "turn" : ""}${seat.is_mine ? " mine" : ""}`,
    plate,
    pile,
  );
}

/**
 * @param {Felt} felt
 * @param {Room} room
 */
export function drawFelt({ seats, centre, pools, shape }, room) {
  const [plate, gap] = [PLATE_REM * room.rem, GAP_REM * room.rem];
  const isSideways = room.width > 1.7 * room.height;
  const side = isSideways ? "width" : "height";
  const poolRoom = { ...room, [side]: Math.floor(room[side] * POOLS_SHARE) };
  const rest = pools ? { ...room, [side]: room[side] - poolRoom[side] } : room;
  const players = element("div", "players");
  if (centre) {
    const most = Math.floor(rest.width / (NARROWEST_PLATE_REM * room.rem + gap));
    const rows = Math.ceil(seats.length / Math.max(most, 1));
    const across = Math.ceil(seats.length / rows);
    const cell = Math.min(rest.width / across - gap, WIDEST_PLATE_REM * room.rem);
    const grid = gridFor(
      centre.length,
      shape,
      { ...rest, height: rest.height - rows * (plate + gap) },
      0,
    );
    players.append(
      laidOut(
        "",
        { across, cell, width: cell, height: 0 },
        seats.map((seat) => drawSeat(seat, null)),
      ),
      laidOut(
        `centre ${grid.across > 1 ? "abreast" : "stacked"}`,
        { ...grid, cell: grid.width },
        centre.map((pile) => drawPile(pile, grid)),
      ),
    );
  } else {
    const grid = gridFor(seats.length, shape, rest, plate);
    grid.cell = Math.min(grid.cell, Math.max(grid.width, WIDEST_PLATE_REM * room.rem * 0.6));
    players.append(
      laidOut(
        "",
        grid,
        seats.map((seat) => drawSeat(seat, drawPile(seat.up, grid, seat.gap))),
      ),
    );
  }
  const felt = element("div", `felt${isSideways ? " sideways" : ""}`, players);
  if (pools) {
    const title = isSideways ? POOLS_TITLE_REM * room.rem : 0;
    const grid = gridFor(
      pools.piles.length,
      shape,
      { ...poolRoom, height: poolRoom.height - title },
      0,
    );
    const piles = laidOut(
      "",
      { ...grid, cell: grid.width },
      pools.piles.map((pile) => drawPile(pile, grid)),
    );
    const tray = element("div", "pools", element("h2", "", pools.title), piles);
    felt.append(styled(tray, { size: `${poolRoom[side]}px` }));
  }
  return felt;
}

/**
 * @param {Pair} pair
 * @param {Room} room
 */
export function drawPair({ cards, shape, text }, room) {
  const grid = gridFor(
    cards.length,
    shape,
    { ...room, height: room.height - PLATE_REM * room.rem },
    0,
  );
  const [first, second] = cards.map((card) => face(card, grid.width, grid.height));
  const between = element("p", "heading", text);
  const inOrder = grid.across === 1 ? [first, between, second] : [first, second, between];
  return element("div", "felt", laidOut("pair", { ...grid, cell: grid.width }, inOrder));
}
