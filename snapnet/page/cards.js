/** The face of one card. */

/** @import {Card} from "./types.js" */
import { element, named, styled, svg } from "./basics.js";

/** @type {Record<string, string>} Each fills a square of 100 about the origin. */
const SUITS = {
  "♥": "M0 48C-20 22-48 4-48-20c0-32 40-36 48-6 8-30 48-26 48 6C48 4 20 22 0 48z",
  "♦": "M0-50Q18-22 40 0 18 22 0 50-18 22-40 0-18-22 0-50z",
  "♠": "M0-50C-20-24-46-10-46 12c0 24 30 28 42 10Q-6 40-16 50h32Q6 40 4 22c12 18 42 14 42-10C46-10 20-24 0-50z",
  "♣": "M-4 22A23 23 0 1 1-16-10 23 23 0 1 1 16-10 23 23 0 1 1 4 22Q6 40 16 50h-32Q-6 40-4 22z",
};

/** @type {Record<string, [number[], number[]]>} How far down the pips lie: at the sides, and between. */
const PIPS = {
  2: [[], [0, 6]],
  3: [[], [0, 3, 6]],
  4: [[0, 6], []],
  5: [[0, 6], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  10: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};

/** @type {Record<string, string>} What each court card wears. */
const HATS = {
  J: "M36 66q-3-17 12-17 11 0 14 7 2-12 10-14-1 13-7 17l-1 7z",
  Q: "M36 66l-4-16 9 7 3-11 6 9 6-9 3 11 9-7-4 16z",
  K: "M35 66l-3-20 11 9 5-7v-3h-3v-4h3v-3h4v3h3v4h-3v3l5 7 11-9-3 20z",
};

const PIPS_FROM_PX = 104; // a narrower card has only a large rank and a suit
const SMALLEST_TYPE_PX = 9;

/**
 * @param {Card} card
 * @param {number} width
 * @param {number} height
 */
export function face(card, width, height) {
  const made = element("div", `card ${card.kind}`, drawing(card, width, height));
  return named(styled(made, { w: `${width}px`, h: `${height}px` }), card.name);
}

/**
 * @param {Card} card
 * @param {number} width
 * @param {number} height
 * @returns {Element}
 */
function drawing(card, width, height) {
  if (card.kind === "playing") return playingCard(card.text, card.suit ?? "", width);
  if (card.kind === "shape" || card.kind === "dots") return figure(card);
  const size = card.kind === "text" ? largestType(card.text, width, height) : height * 0.66;
  return styled(writing(card.text), { type: `${size}px` });
}

/**
 * A face as part of a line.
 * @param {Card} card
 */
export function inline(card) {
  return card.outline ? named(figure(card), card.name) : element("bdi", "", card.text);
}

/** @param {Card} card A shape, or dots. */
function figure(card) {
  const rows = card.dots ?? [];
  const step = 100 / Math.max(...rows, rows.length, 2.5);
  const dots = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, n) => {
      const [cx, cy] = [
        50 + (n - (count - 1) / 2) * step,
        50 + (row - (rows.length - 1) / 2) * step,
      ];
      return svg("circle", { cx, cy, r: step * 0.4 });
    }),
  );
  const outline = svg("polygon", { points: (card.outline ?? []).join(" ") });
  return svg("svg", { viewBox: "-12 -12 124 124", fill: card.colour ?? "" }, outline, ...dots);
}

/**
 * @param {string} rank
 * @param {string} suit
 * @param {number} width
 */
function playingCard(rank, suit, width) {
  /** @type {(x: number, y: number, size: number, turn?: number) => Element} */
  const pip = (x, y, size, turn = 0) =>
    svg("path", {
      d: SUITS[suit],
      transform: `translate(${x} ${y}) scale(${size / 100}) rotate(${turn})`,
    });
  /** @type {(x: number, y: number, size: number) => Element} */
  const index = (x, y, size) => {
    const narrowed = { textLength: size * 0.9, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { x, y, "font-size": size, ...(rank.length > 1 ? narrowed : {}) }, rank);
  };
  const card = svg("svg", {
    viewBox: "0 0 100 140",
    class: "♥♦".includes(suit) ? "red" : "black",
  });
  if (width < PIPS_FROM_PX) {
    card.append(index(50, 68, 76), pip(50, 104, 50));
    return card;
  }
  for (const turn of [0, 180]) {
    card.append(
      svg("g", { transform: `rotate(${turn} 50 70)` }, index(15, 26, 27), pip(15, 38, 16)),
    );
  }
  if (rank in PIPS) {
    const [sides, middle] = PIPS[rank];
    const spots = [
      ...sides.flatMap((down) => [
        [37.5, down],
        [62.5, down],
      ]),
      ...middle.map((down) => [50, down]),
    ];
    card.append(...spots.map(([x, down]) => pip(x, 31 + down * 13, 18, down > 3 ? 180 : 0)));
  } else if (rank in HATS) {
    const frame = svg("rect", { class: "court", x: 27, y: 30, width: 46, height: 80, rx: 4 });
    card.append(frame, svg("path", { class: "hat", d: HATS[rank] }), index(50, 99, 36));
  } else {
    card.append(pip(50, 70, 52));
  }
  return card;
}

/** @param {string} text */
function writing(text) {
  const made = element("span", "writing", text);
  made.dir = "auto";
  return made;
}

/** @type {Map<string, number>} */
const typeSizes = new Map();

/**
 * The largest in which a text fits a card with no word broken, unless that is too small to read.
 * @param {string} text
 * @param {number} width
 * @param {number} height
 */
function largestType(text, width, height) {
  const key = `${width} ${height} ${text}`;
  let fits = typeSizes.get(key);
  if (fits) return fits;
  const words = writing(text);
  const trial = styled(element("div", "card trial", words), { w: `${width}px`, h: `${height}px` });
  document.body.append(trial);
  fits = SMALLEST_TYPE_PX;
  for (let tooLarge = height * 0.75; tooLarge - fits > 1; ) {
    /** @type {number} */
    const size = (fits + tooLarge) / 2;
    styled(words, { type: `${size}px` });
    if (words.scrollWidth <= words.clientWidth && words.offsetHeight <= height * 0.9) fits = size;
    else tooLarge = size;
  }
  trial.remove();
  typeSizes.set(key, fits);
  return fits;
}
