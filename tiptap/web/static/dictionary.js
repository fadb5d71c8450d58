// The Dictionary view.
import { api, latestOnly, player } from "./api.js";
import { button, byId, el, fill, glyphs } from "./dom.js";

const search = byId("search");
const lookUp = latestOnly(() => api(`lexicon?${new URLSearchParams({ q: search.value })}`));

function entry(morpheme) {
  const tile = button([
    el("strong", {}, morpheme.senses.join(", ")),
    glyphs(morpheme.taps, morpheme.timeline.spoken),
    el("span", { class: "aside" }, morpheme.ascii),
    el("span", { class: "aside" }, `${morpheme.id} · ${morpheme.class}`),
    morpheme.remark && el("span", { class: "aside" }, morpheme.remark),
  ], () => player.play(morpheme.timeline, (beat) => tile.classList.toggle("now", beat !== null)));
  return el("li", {}, tile);
}

async function update() {
  const found = await lookUp();
  if (!found) return;
  const { length } = found.morphemes;
  fill(byId("found"), length ? `${length} ${length === 1 ? "morpheme" : "morphemes"}` : `No word of Tip Tap covers “${search.value}”.`);
  fill(byId("entries"), found.morphemes.map(entry));
}

export function show(query) {
  search.value = query.get("q") ?? search.value;
  update();
}

search.addEventListener("input", update);
