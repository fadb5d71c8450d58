// The Translate view.
import { api, latestOnly, player } from "./api.js";
import { button, byId, el, fill, glyphs, sentenceBreak } from "./dom.js";
import { setUpGlossary, translateWithGlossary } from "./glossary.js";
import { beatKeys, insert, key, loadPalette } from "./palette.js";
import { setUpStage } from "./stage.js";
import { copy, download } from "./takeaway.js";

// Notes name the command's options, which are controls here.
const CONTROLS = { "--criminal": "“Thieves' money”", "--from gloss": "under “Read as”" };
const COUNT_IN = 2;
const message = byId("message");
let result = null;

const translate = latestOnly((text) =>
  text.trim() && translateWithGlossary({ text, criminal: byId("criminal").checked, from: byId("source").value || null }));

async function update() {
  drawMarks([]);
  try {
    const answer = await translate(message.value);
    if (answer !== null) draw(answer || null);
  } catch (error) {
    // The last result belongs to other text, and must not pass for this one's.
    draw(null);
    throw error;
  }
}

function draw(answer) {
  result = answer;
  player.stop();
  byId("nothing-yet").hidden = Boolean(message.value.trim());
  byId("unanswered").hidden = Boolean(result) || !message.value.trim();
  byId("unsaid").hidden = !result || Boolean(result.gloss);
  byId("result").hidden = !result?.gloss;
  message.setAttribute("aria-invalid", result?.status === "refused");
  drawMarks(result?.notes ?? []);
  fill(byId("notes"), result?.notes.map(noteItem), result?.more_notes > 0 && el("li", {}, `And ${result.more_notes} more.`));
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

const withControls = (text) => text.replace(/--criminal|--from gloss/g, (option) => CONTROLS[option]);

const noteItem = (note) =>
  el("li", { class: note.severity },
    el("div", {}, withControls(note.message), note.basis && el("span", { class: "aside" }, ` (${note.basis})`)),
    note.fixes.map((fix) => button(["Use ", el("span", { class: "taps" }, fix.label)], () => setText(fix.text))));

function wordTile(word) {
  const light = () => word.span && drawMarks([{ start: word.span[0], end: word.span[1], severity: "linked" }]);
  const dim = () => drawMarks(result?.notes ?? []);
  const href = `#dictionary?${new URLSearchParams({ q: word.id })}`;
  return el("a", { class: "word", href, pointerenter: light, focus: light, pointerleave: dim, blur: dim },
    glyphs(word.taps, word.spoken), el("small", {}, word.english));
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
