/** The parts that screens are made of. `ui/web/blocks.py` describes them. */

/** @import {Bar, Block, Row} from "./types.js" */
/** @import {Room} from "./felt.js" */
import { element, isolated, named, styled, svg } from "./basics.js";
import { inline } from "./cards.js";
import { drawFelt, drawPair } from "./felt.js";

/**
 * @param {Block} block
 * @param {Room} room
 * @returns {Element}
 */
export function drawBlock(block, room) {
  switch (block.kind) {
    case "felt":
      return drawFelt(block, room);
    case "pair":
      return drawPair(block, room);
    case "text":
      return element("p", block.tone, block.text);
    case "lines":
      return panel(
        block,
        "ul",
        block.lines.map((line) => element("li", "", line)),
      );
    case "names":
      return panel(
        block,
        "ul",
        block.names.map(([name, tone]) => element("li", tone, isolated("", name))),
      );
    case "listing":
      return panel(
        block,
        "ul",
        block.entries.map(([text, note]) =>
          element("li", "", isolated("", text), isolated("strong", note)),
        ),
      );
    case "pairs":
      return panel(
        block,
        "ul",
        block.pairs.map((faces) =>
          element(
            "li",
            "",
            ...faces.flatMap((card) => [element("span", "equals", " = "), inline(card)]).slice(1),
          ),
        ),
      );
    case "grid":
      return panel(block, "table", [
        tableRow("th", { cells: block.headings, is_marked: false }),
        ...block.rows.map((row) => tableRow("td", row)),
      ]);
    case "podium":
      return element("ol", "podium", ...block.steps.map(step));
    case "bars":
      return element("ol", `bars${block.bars.length > 3 ? " many" : ""}`, ...block.bars.map(bar));
    case "countdown":
      return countdown(block, room);
    case "qr":
      return named(qrCode(block.rows), block.name);
    case "columns":
      return element(
        "div",
        "columns",
        ...block.columns.map((column) =>
          element("div", "column", ...column.map((inner) => drawBlock(inner, room))),
        ),
      );
  }
}

/**
 * @param {{kind: string, title: string}} block
 * @param {string} tag
 * @param {Element[]} items
 */
function panel({ kind, title }, tag, items) {
  return element("section", `panel ${kind}`, element("h2", "", title), element(tag, "", ...items));
}

/**
 * @param {string} tag
 * @param {Row} row
 */
function tableRow(tag, row) {
  const cells = row.cells.map((cell) => element(tag, "", String(cell)));
  return element("tr", row.is_marked ? "accent" : "", ...cells);
}

/** @param {[number, string, string]} ranked */
function step([place, name, note]) {
  const box = element("div", "step", element("b", "", String(place)), element("small", "", note));
  return element("li", `place-${place}`, isolated("name", name), box);
}

/** @param {Bar} reaction */
function bar({ name, time, share, is_first }) {
  const track = element("span", "track", styled(element("i", ""), { share }));
  return element(
    "li",
    is_first ? "good" : "",
    isolated("name", name),
    track,
    element("span", "", time),
  );
}

/**
 * @param {{title: string, ms: number, then: Block[]}} block
 * @param {Room} room
 */
function countdown({ title, ms, then }, room) {
  const seconds = Math.ceil(ms / 1000);
  const digit = element("p", "banner", String(seconds));
  const box = element("div", "countdown", element("p", "heading", title), digit);
  for (let left = 1; left < seconds; left++) {
    setTimeout(() => (digit.textContent = String(left)), ms - 1000 * left);
  }
  setTimeout(() => box.replaceWith(...then.map((inner) => drawBlock(inner, room))), ms);
  return box;
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `-2 -2 ${rows.length + 4} ${rows.length + 4}`;
  return svg("svg", { class: "qr", viewBox }, svg("path", { d: squares.join("") }));
}
