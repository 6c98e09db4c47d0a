/** The way in: a name, and a join code if the table has a password. */

/** @import {Setup, Status} from "./types.js" */
import { byId, element, randomHex } from "./basics.js";
import { Player } from "./player.js";
import { prepareSound } from "./sound.js";
import { arrival } from "./ticket.js";

const door = byId("door");
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLInputElement} */ (byId("code"));

/** @returns {Promise<Status | null>} */
function askForStatus() {
  return fetch("/table")
    .then((response) => response.json())
    .catch(() => null);
}

/**
 * @param {Setup} setup
 * @param {Status | null} status
 * @param {boolean} asksForCode
 */
function openDoor(setup, status, asksForCode) {
  const title = setup.titles[status?.tournament ? "tournament" : (status?.kind ?? "party")];
  byId("table").textContent = status && title.replace("{title}", () => status.title);
  byId("code-label").hidden = !asksForCode;
  codeField.required = asksForCode;
  door.hidden = false;
}

async function main() {
  prepareSound();
  const arrived = arrival();
  /** @type {[Setup, Status | null]} */
  const [setup, first] = await Promise.all([
    fetch("/setup.json").then((response) => response.json()),
    askForStatus(),
  ]);
  let [status, ticket] = [first, arrived.ticket];
  const player = new Player(setup, async () => {
    status = (await askForStatus()) ?? status;
    openDoor(setup, status, Boolean(status?.password));
  });
  const isKnown = () => ticket?.seek.table === status?.table;
  nameField.maxLength = setup.max_name_chars;
  nameField.value = ticket?.name ?? "";
  codeField.value = arrived.code || (isKnown() && ticket?.code) || "";

  door.addEventListener("submit", async (event) => {
    event.preventDefault();
    door.hidden = true;
    status = await askForStatus(); // another table may be here by now
    const code = codeField.value.replace(/\D/g, "");
    if (!status || (status.password && !code)) {
      byId("message").replaceChildren(
        element("p", "chosen", status ? setup.needs_code : setup.gone),
      );
      return openDoor(setup, status, Boolean(status?.password));
    }
    const fresh = {
      token: randomHex(32),
      seek: { table: status.table, origins: [], gone: setup.gone },
    };
    // Another name is another person, as on a tablet that pupils share.
    const name = nameField.value.trim();
    const { token, seek } =
      ticket && isKnown() && ticket.name.toLowerCase() === name.toLowerCase() ? ticket : fresh;
    ticket = { name, token, code, seek };
    byId("blocks").focus();
    player.sit(ticket);
  });

  if (ticket && !ticket.has_left && (isKnown() || !status))
    return player.sit({ ...ticket, code: codeField.value || ticket.code });
  openDoor(setup, status, Boolean(status?.password) && !codeField.value);
  nameField.focus();
}

main();
