/** Showing scenes in order, none before its time, and saying when each reached the screen. */

/** @import {Block, Line, Scene} from "./types.js" */
import { byId, element, mend, microseconds, styled } from "./basics.js";
import { drawBlock } from "./blocks.js";

const SMALLEST_SHRINK = 0.4;

export class Stage {
  /** @type {{scene: Scene, atUs: number}[]} */
  #waiting = [];
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Map<string, string>} What each part of the page was last drawn from. */
  #drawn = new Map();
  /** @type {Scene[][]} */
  #painting = [];
  #isPlanned = false;
  #afterPaint = new MessageChannel();
  #onDraw;

  /**
   * @param {(scenes: Scene[], atUs: number) => void} onShown A slow screen shows only the last.
   * @param {(scene: Scene) => void} [onDraw] For whatever else changes with a scene. Left to a
   *   frame of its own, it makes Firefox paint every other card late.
   */
  constructor(onShown, onDraw = () => {}) {
    this.#onDraw = onDraw;
    this.#afterPaint.port1.onmessage = () => onShown(this.#painting.shift() ?? [], microseconds());
    addEventListener("resize", () => {
      this.#drawn.clear();
      if (this.#scene) this.#draw(this.#scene);
    });
  }

  /**
   * @param {Scene} scene
   * @param {number} [atUs]
   */
  post(scene, atUs = 0) {
    this.#waiting.push({ scene, atUs });
    this.#plan();
  }

  /** Drops whatever has not been shown yet. */
  clear() {
    this.#waiting = [];
    this.#painting = [];
  }

  /**
   * Until the next scene.
   * @param {Line} line
   */
  tell([text, tone]) {
    byId("message").replaceChildren(element("p", text && tone, text));
  }

  #plan() {
    if (this.#isPlanned || !this.#waiting.length) return;
    this.#isPlanned = true;
    const waitMs = (this.#waiting[0].atUs - microseconds()) / 1000;
    const inNextFrame = () => requestAnimationFrame(() => this.#showDue());
    if (waitMs > 0) setTimeout(inNextFrame, waitMs);
    else inNextFrame();
  }

  #showDue() {
    const early = this.#waiting.findIndex(({ atUs }) => atUs > microseconds());
    const due = this.#waiting.splice(0, early < 0 ? Infinity : early).map(({ scene }) => scene);
    this.#isPlanned = false;
    if (due.length) {
      this.#draw(due[due.length - 1]);
      // A message from an animation frame arrives once that frame is handed over to be painted.
      this.#painting.push(due);
      this.#afterPaint.port2.postMessage(null);
    }
    this.#plan();
  }

  /** @param {Scene} scene */
  #draw(scene) {
    if (scene.page !== this.#scene?.page) {
      this.#drawn.clear();
      byId("blocks").scrollTop = 0;
    }
    this.#scene = scene;
    document.body.dataset.page = scene.page;
    byId("title").textContent = scene.title;
    byId("corner").textContent = scene.corner;
    this.tell(scene.message);
    this.#onDraw(scene);
    const mustFit =
      scene.page === "table" || document.documentElement.classList.contains("big-screen");
    this.#fill("blocks", scene.blocks, mustFit);
    this.#fill("story", scene.story, true);
  }

  /**
   * @param {string} id
   * @param {Block[]} blocks
   * @param {boolean} mustFit Nobody can scroll it, so its text shrinks.
   */
  #fill(id, blocks, mustFit) {
    const description = JSON.stringify(blocks);
    if (this.#drawn.get(id) === description) return;
    this.#drawn.set(id, description);
    const part = styled(byId(id), { shrink: 1 });
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = { width: part.clientWidth, height: part.clientHeight, rem };
    const drawn = blocks.map((block) => drawBlock(block, room));
    if (blocks[0]?.kind === "felt") mend(part, drawn);
    else part.replaceChildren(...drawn);
    for (let shrink = 0.9; mustFit && shrink > SMALLEST_SHRINK; shrink *= 0.9) {
      if (part.scrollHeight <= part.clientHeight + 1) break;
      styled(part, { shrink });
    }
  }
}
