// The keys for the feet are places on the keyboard, whatever letters its layout puts there.
import { el } from "./dom.js";
/** @import { Foot } from "./replies.js" */

/** @type {Record<string, {foot: Foot, stomp: boolean, letter: string}>} */
const KEYS = {
  KeyF: { foot: "L", stomp: false, letter: "F" },
  KeyJ: { foot: "R", stomp: false, letter: "J" },
  KeyD: { foot: "L", stomp: true, letter: "D" },
  KeyK: { foot: "R", stomp: true, letter: "K" },
};

/**
 * The foot that a key press stands for, if any. Some on-screen keyboards report a key's letter but
 * not its place.
 * @type {(event: KeyboardEvent) => {foot: Foot, stomp: boolean} | undefined}
 */
export const footKeyOf = (event) => KEYS[event.code || `Key${event.key?.toUpperCase()}`];

/** @param {string} code */
export const keyLabel = (code) => el("kbd", { "data-key": code }, KEYS[code].letter);

/** @type {(code: string, letter: string) => void} */
function relabel(code, letter) {
  if (!KEYS[code] || [...letter].length !== 1) return;
  KEYS[code].letter = letter.toUpperCase();
  for (const label of document.querySelectorAll(`kbd[data-key=${code}]`)) label.textContent = KEYS[code].letter;
}

// Only some browsers report the keyboard's layout. In the others, and after a change of layout, a
// key's label is corrected when the key is pressed.
navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach((letter, code) => relabel(code, letter)), () => {});
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.altKey || relabel(event.code, event.key));
