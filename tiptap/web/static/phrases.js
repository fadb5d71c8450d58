// The Phrases view.
import { latestOnly, refusalIn } from "./api.js";
import { get } from "./campaign.js";
import { button, byId, el, fill, glyphs, inputById } from "./dom.js";
import { load } from "./translate.js";
/** @import { Need, Scene } from "./replies.js" */

const search = inputById("phrase-search");
const scene = byId("scene", HTMLSelectElement);
const lookUp = latestOnly(() => get("phrasebook", { q: search.value, scene: scene.value }));

/** @param {Need} need */
const open = (need) => load(need.english, need.register === "criminal", need.loses === null ? null : need.gloss);

/** @param {Need} need */
const tile = (need) =>
  el("li", {}, button([
    el("strong", {}, need.english),
    glyphs(need.taps),
    el("span", { class: "aside" }, need.gloss),
    need.loses !== null && el("span", { class: "aside" }, el("span", { class: "badge" }, "approximate"), ` It loses ${need.loses}.`),
  ], () => open(need)));

/** @param {Scene & {needs: Need[]}} scene */
const group = ({ title, criminal, needs }) =>
  [el("h2", {}, title, criminal && " (thieves' money)"), el("ul", { class: "tiles" }, needs.map(tile))];

function nothingFound() {
  const where = scene.value ? " in this scene" : "";
  return [`No phrase matches “${search.value}”${where}. `, button("Translate it", () => load(search.value))];
}

async function update() {
  const found = await lookUp().catch(refusalIn("phrases-found", "phrase-groups"));
  if (!found) return;
  if (scene.length === 1) scene.append(...found.scenes.map(({ id, title }) => el("option", { value: id }, title)));
  const { length } = found.needs;
  fill(byId("phrases-notice"), found.notice);
  fill(byId("phrases-found"), length ? `${length} ${length === 1 ? "phrase" : "phrases"}` : nothingFound());
  const groups = found.scenes.map((each) => ({ ...each, needs: each.found.map((index) => found.needs[index]) }));
  fill(byId("phrase-groups"), groups.filter(({ needs }) => needs.length).map(group));
}

export const show = update;

search.addEventListener("input", update);
scene.addEventListener("change", update);
