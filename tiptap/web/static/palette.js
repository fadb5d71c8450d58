// Buttons that type what no keyboard can.
import { get } from "./campaign.js";
import { button, el, glyphs } from "./dom.js";

let loaded;
export async function loadPalette() {
  loaded ??= await get("palette");
  return loaded;
}
addEventListener("wordschanged", () => (loaded = null));

export function insert(field, text, spaced = false) {
  const { selectionStart: start, selectionEnd: end, value } = field;
  const space = spaced && start > 0 && !/\s/.test(value[start - 1]) ? " " : "";
  field.setRangeText(space + text + (spaced ? " " : ""), start, end, "end");
  field.dispatchEvent(new Event("input"));
}

export const key = (taps, label, click, spoken, own = false) =>
  button([glyphs(taps), el("small", {}, label)], click, { class: own && "own", "aria-label": spoken && `${label}: ${spoken}` });

export const beatKeys = (beats, field) =>
  el("div", { class: "keys" },
    beats.map((beat) => key(beat.glyph, beat.ascii, () => insert(field, beat.glyph), beat.spoken)),
    button("space", () => insert(field, " ")),
    button("full stop", () => insert(field, "/", true)),
    button("erase", () => {
      const last = [...field.value.slice(0, field.selectionStart)].pop() ?? "";
      if (field.selectionStart === field.selectionEnd) field.selectionStart -= last.length;
      insert(field, "");
    }));
