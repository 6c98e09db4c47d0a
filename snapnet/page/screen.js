/** The big screen, which only watches. */

/** @import {Scene, Setup, Whereabouts} from "./types.js" */
import { microseconds } from "./basics.js";
import { seek } from "./seek.js";
import { Stage } from "./stage.js";

const RETRY_MS = 3000;

const stage = new Stage(() => {});

/** @type {Whereabouts | undefined} */
let whereabouts;

/**
 * The host ends each stream after a few seconds, like any connection that has not joined.
 * @param {Setup} setup
 */
function watch(setup) {
  const stream = new EventSource("/screen/scenes");
  let isAlive = false;
  const end = () => {
    stream.close();
    clearTimeout(timer);
    if (isAlive) watch(setup);
    else lookAgain(setup);
  };
  const timer = setTimeout(end, (setup.handshake_us + setup.silence_us) / 1000);
  stream.onerror = end;
  stream.onmessage = (event) => {
    /** @type {Scene} */
    const scene = JSON.parse(event.data);
    isAlive = !scene.has_moved;
    whereabouts = scene.seek ?? whereabouts;
    if (isAlive) stage.post(scene, microseconds() + 1000 * (scene.in_ms ?? 0));
    else end();
  };
}

/** @param {Setup} setup */
function lookAgain(setup) {
  const tryHere = () => {
    whereabouts = undefined;
    setTimeout(() => watch(setup), RETRY_MS);
  };
  if (!whereabouts) return tryHere();
  seek(setup, whereabouts, 0, {
    found: (origin) =>
      origin === location.origin ? watch(setup) : location.replace(`${origin}/screen`),
    tell: (text) => stage.tell([text, "chosen"]),
    gaveUp: tryHere,
  });
}

fetch("/setup.json")
  .then((response) => response.json())
  .then(watch);
