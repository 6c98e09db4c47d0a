/** Finding a table again, at this address or at a laptop that has taken it over. */

/** @import {Setup, Whereabouts} from "./types.js" */

const ROUND_MS = 400;
const ATTEMPT_MS = 2000;
const GONE_MS = 6000; // longer than a takeover
const [MAY_JOIN, ANOTHER_TABLE] = [200, 404];

/**
 * @param {Setup} setup
 * @param {Whereabouts} whereabouts
 * @param {number} beat The last that was heard, so that no host with an earlier game is joined.
 * @param {{found: (origin: string) => void, tell: (text: string) => void, gaveUp: () => void}} on
 * @param {boolean} [isAtOnce] Otherwise it waits a round, or a host that hangs up would be hammered.
 * @returns {() => void} Stops the search.
 */
export function seek(setup, { table, origins, gone }, beat, on, isAtOnce = false) {
  const beganMs = performance.now();
  let heardMs = beganMs;
  let [isOver, hasAnotherTable] = [false, false];
  const stop = () => {
    isOver = true;
    clearInterval(timer);
  };

  /** @param {string} origin */
  async function ask(origin) {
    const attempt = new AbortController();
    setTimeout(() => attempt.abort(), ATTEMPT_MS);
    const url = `${origin}/table/${table}/${beat}`;
    const response = await fetch(url, { signal: attempt.signal }).catch(() => null);
    if (origin === location.origin) hasAnotherTable = response?.status === ANOTHER_TABLE;
    if (isOver || !response?.ok) return;
    heardMs = performance.now();
    if (response.status === MAY_JOIN) {
      stop();
      on.found(origin);
    }
  }

  function round() {
    const nowMs = performance.now();
    const isGone = nowMs - heardMs > GONE_MS;
    if ((isGone && hasAnotherTable) || nowMs - beganMs > setup.teacher_us / 1000) {
      stop();
      on.gaveUp();
      return;
    }
    on.tell(isGone ? gone : setup.lost);
    new Set([location.origin, ...origins]).forEach(ask);
  }

  const timer = setInterval(round, ROUND_MS);
  if (isAtOnce) ask(location.origin);
  return stop;
}
