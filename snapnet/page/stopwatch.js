/**
 * Timing a player's reactions on their own clock, from the frames that they really saw.
 * It follows "Calls" in the protocol, and a test holds it to `client/stopwatch.py`.
 */

/** @import {Ask, CallKind, FromPlayer, Setup, Update} from "./types.js" */

const UPDATES_KEPT = 256;

export class Stopwatch {
  /** @type {Update[]} */
  #due = [];
  /** @type {{update: Update, atUs: number}[]} The latest first. */
  #shown = [];
  /** @type {Map<CallKind, number>} */
  #pressedUs = new Map();
  /** @type {Update | null} */
  #calledOn = null;
  #setup;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  reset() {
    this.#due = [];
    this.#shown = [];
  }

  /** @returns {Update | undefined} */
  get showing() {
    return this.#shown[0]?.update;
  }

  /** @param {Update} update */
  scheduled(update) {
    this.#due = [update, ...this.#due].slice(0, UPDATES_KEPT);
  }

  /**
   * @param {number} seq
   * @param {number} atUs
   */
  shown(seq, atUs) {
    const update = this.#due.find((due) => due.seq === seq);
    if (update && seq > (this.showing?.seq ?? -1)) {
      this.#shown = [{ update, atUs }, ...this.#shown].slice(0, UPDATES_KEPT);
    }
  }

  /**
   * What a press means. A held key's repeat means nothing, except once a card in a lesson.
   * @param {CallKind} kind
   * @param {number} atUs
   * @param {boolean} isLesson
   * @returns {FromPlayer | null}
   */
  call(kind, atUs, isLesson) {
    const setup = this.#setup;
    const rested = [...this.#pressedUs.values()].every(
      (earlier) => atUs - earlier >= setup.key_rest_us,
    );
    const isRepeat = atUs - (this.#pressedUs.get(kind) ?? -Infinity) < setup.key_repeat_us;
    this.#pressedUs.set(kind, atUs);
    const earliest = this.#shown[this.#shown.length - 1];
    if (!earliest) return null;
    const seen = (
      this.#shown.find((shown) => shown.atUs + setup.anticipation_us <= atUs) ?? earliest
    ).update;
    // It was meant for a table from before a rejoin, perhaps another host's.
    if (seen.cause === "resume" && atUs < earliest.atUs + setup.anticipation_us) return null;
    if (isRepeat && !(isLesson && seen.cause === "flip" && seen !== this.#calledOn)) return null;
    this.#calledOn = seen;
    const sinceUs = this.#firstShownUs(kind === "snap" ? seen.snap_since : seen.pool_since) ?? atUs;
    const reaction_us = Math.min(Math.max(atUs - sinceUs, 0), setup.max_duration_us);
    return { type: "call", epoch: seen.epoch, seq: seen.seq, kind, reaction_us, rested };
  }

  /**
   * When this player has had the match for as long as the caller did, if it is showing yet.
   * @param {Ask} ask
   */
  answerAtUs(ask) {
    const sinceUs = this.#firstShownUs(ask.seq);
    return sinceUs === undefined ? null : sinceUs + ask.wait_us;
  }

  /**
   * A screen that fell behind may have skipped that very frame, and shown a later one.
   * @param {number} seq
   */
  #firstShownUs(seq) {
    return this.#shown.filter((shown) => shown.update.seq >= seq).pop()?.atUs;
  }
}
