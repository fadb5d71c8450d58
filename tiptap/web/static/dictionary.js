// The Dictionary view.
import { latestOnly, player } from "./api.js";
import { get } from "./campaign.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { notCanon } from "./marks.js";

const search = byId("search");
const lookUp = latestOnly(() => get("lexicon", { q: search.value }));

const count = (number, noun) => number > 0 && `${number} ${noun}${number === 1 ? "" : "s"}`;

function entry(morpheme) {
  const senses = morpheme.senses.join(", ");
  const [title, detail] = morpheme.class === "name" ? [morpheme.id, senses] : [senses, morpheme.id];
  const tile = button([
    el("strong", {}, title),
    morpheme.canon === false && notCanon(),
    glyphs(morpheme.taps, morpheme.timeline?.spoken),
    el("span", { class: "aside" }, morpheme.ascii),
    el("span", { class: "aside" }, `${detail} · ${morpheme.class}`),
    morpheme.remark && el("span", { class: "aside" }, morpheme.remark),
  ], () => morpheme.timeline && player.play(morpheme.timeline, (beat) => tile.classList.toggle("now", beat !== null)));
  return el("li", {}, tile);
}

async function update() {
  const found = await lookUp();
  if (!found) return;
  const counts = [count(found.morphemes.length, "morpheme"), count(found.names.length + found.more_names, "name")].filter(Boolean);
  const more = found.more_names > 0 && `. Search to find the ${count(found.more_names, "name")} not shown.`;
  fill(byId("found"), counts.join(" and ") || `No word of Tip Tap covers “${search.value}”.`, more);
  fill(byId("entries"), (search.value.trim() ? [found.names, found.morphemes] : [found.morphemes, found.names]).flat().map(entry));
}

export function show(query) {
  search.value = query.get("q") ?? search.value;
  update();
}

search.addEventListener("input", update);
