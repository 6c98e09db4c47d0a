/** What gets this browser its seat back, after a reload or at another laptop. */

/** @import {Ticket} from "./types.js" */
import { store, stored } from "./basics.js";

const HANDED_OVER = "#ticket=";

/** @param {Ticket} ticket */
export function keep(ticket) {
  store("ticket", ticket);
}

/**
 * Each laptop's page has storage of its own. A browser sends nobody what follows the #.
 * @param {Ticket} ticket
 * @param {string} origin
 */
export function handOver(ticket, origin) {
  location.replace(`${origin}/${HANDED_OVER}${encodeURIComponent(JSON.stringify(ticket))}`);
}

/**
 * What this page was opened with. The address is left with no secret in it.
 * @returns {{ticket: Ticket | undefined, code: string}}
 */
export function arrival() {
  const fragment = location.hash;
  history.replaceState(null, "", "/");
  try {
    if (fragment.startsWith(HANDED_OVER)) {
      return {
        ticket: JSON.parse(decodeURIComponent(fragment.slice(HANDED_OVER.length))),
        code: "",
      };
    }
  } catch {
    // An address that was cut short counts as none.
  }
  return { ticket: stored("ticket"), code: /^#\d+$/.test(fragment) ? fragment.slice(1) : "" };
}
