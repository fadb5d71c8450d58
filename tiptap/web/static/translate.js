// The Translate view.
import { api, latestOnly, player } from "./api.js";
import { button, byId, el, fill, glyphs, sentenceBreak } from "./dom.js";
import { setUpGlossary, translateWithGlossary } from "./glossary.js";
import { beatKeys, insert, key, loadPalette } from "./palette.js";
import { setUpStage } from "./stage.js";
import { copy, download } from "./takeaway.js";

const MOST_NOTES = 20;
const COUNT_IN = 2;
const message = byId("message");
let result = null;

const translate = latestOnly((text) =>
  text.trim() && translateWithGlossary({ text, criminal: byId("criminal").checked, from: byId("source").value || null }));

async function update() {
  drawMarks([]);
  const answer = await translate(message.value);
  if (answer === null) return;
  result = answer || null;
  player.stop();
  byId("nothing-yet").hidden = Boolean(result);
  byId("unsaid").hidden = !result || Boolean(result.gloss);
  byId("result").hidden = !result?.gloss;
  message.setAttribute("aria-invalid", result?.status === "refused");
  drawMarks(result?.notes ?? []);
  fill(byId("notes"), result?.notes.slice(0, MOST_NOTES).map(noteItem));
  if (result?.gloss) drawResult();
}

function setText(text) {
  message.value = text;
  message.focus();
  update();
}

// Spans count code points, which is how a spread string is indexed.
function drawMarks(spans) {
  const chars = [...message.value];
  const parts = [];
  let at = 0;
  for (const { start, end, severity } of [...spans].sort((a, b) => a.start - b.start)) {
    if (start < at) continue;
    parts.push(chars.slice(at, start).join(""), el("mark", { class: severity }, chars.slice(start, end).join("")));
    at = end;
  }
  fill(byId("marks"), parts, chars.slice(at).join(""), "\n");
}

const noteItem = (note) =>
  el("li", { class: note.severity },
    el("div", {}, note.message, note.basis && el("span", { class: "aside" }, ` (${note.basis})`)),
    note.fixes?.map((fix) => button(["Use ", el("span", { class: "taps" }, fix.label)], () => setText(fix.text))));

function wordTile(word) {
  const light = () => word.span && drawMarks([{ start: word.span[0], end: word.span[1], severity: "linked" }]);
  const dim = () => drawMarks(result?.notes ?? []);
  const href = `#dictionary?${new URLSearchParams({ q: word.id })}`;
  const english = result.chosen_senses[word.id]?.[0] ?? word.english;
  return el("a", { class: "word", href, pointerenter: light, focus: light, pointerleave: dim, blur: dim },
    glyphs(word.taps), el("small", {}, english));
}

function drawResult() {
  fill(byId("status"), result.status).className = `badge ${result.status}`;
  fill(byId("words"), result.sentences.map((each, index) => [index > 0 && sentenceBreak(), each.words.map(wordTile)]));
  fill(byId("understood"), result.english);
  const senses = Object.entries(result.chosen_senses).filter(([id]) => result.senses[id]);
  fill(byId("senses"), senses.map(([id, [used]]) => `“${used}” may also mean ${result.senses[id].join(" or ")}. `));
  const others = result.sentences.flatMap((sentence) => sentence.others);
  byId("readings-box").hidden = !others.length;
  fill(byId("readings"), others.map((other) => el("li", {}, glyphs(other.taps), el("div", {}, other.english))));
  if (!byId("copy").querySelector("button")) {
    const names = Object.keys(result.notations);
    byId("copy").append(...names.map((name) => button(name, () => copy(result.notations[name]))));
    byId("copy").append(button("English", () => copy(result.english)));
  }
}

const playback = () => ({
  text: result.gloss,
  from: "gloss",
  criminal: result.register === "criminal",
  bpm: byId("bpm").valueAsNumber,
  gap: byId("gap").valueAsNumber,
  count_in: byId("count-in").checked ? COUNT_IN : 0,
});

async function drawPalette() {
  const { words, beats } = await loadPalette();
  const groups = new Map();
  for (const word of words.filter((each) => each.class !== "money" || byId("criminal").checked)) {
    groups.set(word.class, [...(groups.get(word.class) ?? []), word]);
  }
  // A word goes in as whatever is being typed, since English and taps cannot be mixed.
  const spelling = (word) => {
    const source = byId("source").value || result?.source || "glyphs";
    return word.notations[source] ?? word.english.split("/")[0];
  };
  const wordKey = (word) => key(word.taps, word.id, () => insert(message, spelling(word), true));
  fill(byId("palette-groups"),
    el("h2", {}, "beats"), beatKeys(beats, message),
    [...groups].map(([name, members]) => [el("h2", {}, name), el("div", { class: "keys" }, members.map(wordKey))]));
}

export function show() {
  drawPalette();
  update();
}

message.addEventListener("input", update);
byId("source").addEventListener("change", update);
byId("criminal").addEventListener("change", show);
byId("palette").open = matchMedia("(min-width: 60rem)").matches;
for (const example of byId("examples").children) example.addEventListener("click", () => setText(example.textContent));
for (const choice of byId("downloads").querySelectorAll("button")) {
  choice.addEventListener("click", () => {
    const meaning = byId("with-meaning").checked;
    download({ ...playback(), style: meaning ? "gloss" : "glyphs", meaning, ...choice.dataset });
  });
}
setUpGlossary(update);
setUpStage(player, () => api("timeline", playback()));
