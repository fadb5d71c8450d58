// Buttons that type what no keyboard can.
import { get } from "./campaign.js";
import { button, el, glyphs } from "./dom.js";
/** @import { Beat, Replies } from "./replies.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {Replies["palette"] | null} */
let loaded = null;
export async function loadPalette() {
  loaded ??= await get("palette");
  return loaded;
}
addEventListener("wordschanged", () => (loaded = null));

/** @param {Field} field */
const selectionOf = (field) => [field.selectionStart ?? 0, field.selectionEnd ?? 0];

/**
 * @param {Field} field
 * @param {string} text
 */
export function insert(field, text, spaced = false) {
  const [start, end] = selectionOf(field);
  const space = spaced && start > 0 && !/\s/.test(field.value[start - 1]) ? " " : "";
  field.setRangeText(space + text + (spaced ? " " : ""), start, end, "end");
  field.dispatchEvent(new Event("input"));
}

/** @type {(taps: string, label: string, click: () => void, options: {spoken?: string, own?: boolean}) => HTMLElement} */
export const key = (taps, label, click, { spoken = "", own = false }) =>
  button([glyphs(taps), el("small", {}, label)], click, { class: own && "own", "aria-label": spoken ? `${label}: ${spoken}` : null });

/**
 * @param {Beat[]} beats
 * @param {Field} field
 */
export const beatKeys = (beats, field) =>
  el("div", { class: "keys" },
    beats.map((beat) => key(beat.glyph, beat.ascii, () => insert(field, beat.glyph), { spoken: beat.spoken })),
    button("space", () => insert(field, " ")),
    button("full stop", () => insert(field, "/", true)),
    button("erase", () => {
      const [start, end] = selectionOf(field);
      const last = [...field.value.slice(0, start)].pop() ?? "";
      if (start === end) field.selectionStart = start - last.length;
      insert(field, "");
    }));
