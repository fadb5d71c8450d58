// The Dictionary view.
import { latestOnly, player, refusalIn } from "./api.js";
import { get } from "./campaign.js";
import { button, byId, el, fill, glyphs, inputById } from "./dom.js";
import { notCanon } from "./marks.js";
/** @import { Entry } from "./replies.js" */

const search = inputById("search");
const lookUp = latestOnly(() => get("lexicon", { q: search.value }));

/** @type {(number: number, noun: string) => string | false} */
const count = (number, noun) => number > 0 && `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Entry} morpheme */
function entry(morpheme) {
  const senses = morpheme.senses.join(", ");
  const [title, detail] = morpheme.class === "name" ? [morpheme.id, senses] : [senses, morpheme.id];
  /** @type {HTMLButtonElement} */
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

/** @param {string[]} guesses */
function nothingFound(guesses) {
  if (!guesses.length) return `No word of Tip Tap covers “${search.value}”.`;
  return ["Did you mean", guesses.map((guess) => [" ", button(guess, () => {
    search.value = guess;
    search.focus();
    update();
  })]), " ?"];
}

async function update() {
  const found = await lookUp().catch(refusalIn("found", "entries"));
  if (!found) return;
  const counts = [count(found.morphemes.length, "word"), count(found.names.length + found.more_names, "name")].filter(Boolean);
  const more = found.more_names > 0 && `. Search to find the ${count(found.more_names, "name")} not shown.`;
  fill(byId("found"), counts.join(" and ") || nothingFound(found.guesses), more);
  fill(byId("entries"), (search.value.trim() ? [found.names, found.morphemes] : [found.morphemes, found.names]).flat().map(entry));
}

/** @param {URLSearchParams} query */
export function show(query) {
  search.value = query.get("q") ?? search.value;
  update();
}

search.addEventListener("input", update);
