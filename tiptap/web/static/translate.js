// The Translate view.
import { latestOnly, player } from "./api.js";
import { post } from "./campaign.js";
import { button, byId, el, fill, glyphs, sentenceBreak } from "./dom.js";
import { setCrew } from "./glossary.js";
import { namesLine } from "./marks.js";
import { drawOffers, markOffer } from "./offers.js";
import { beatKeys, insert, key, loadPalette } from "./palette.js";
import { setUpStage } from "./stage.js";
import { copy, download } from "./takeaway.js";

// Notes name the command's options, which are controls here.
const CONTROLS = { "--criminal": "“Thieves' money”", "--from gloss": "under “Read as”" };
const COUNT_IN = 2;
const message = byId("message");
// What the server made of the typed text, and what is shown: the same, or an offer in its place.
let typed = null;
let result = null;
// The gloss of the offer that was pressed. It holds until the text or its settings change.
let picked = null;

async function withPicked(answer) {
  const offer = answer.offers.find(({ gloss }) => gloss === picked);
  if (!offer) return { answer, shown: answer };
  const shown = await post("translate", { text: offer.gloss, from: "gloss", criminal: answer.register === "criminal" });
  return { answer, shown: { ...shown, offer } };
}

const translate = latestOnly(async (text) => {
  if (!text.trim()) return {};
  return withPicked(await post("translate", { text, criminal: byId("criminal").checked, from: byId("source").value || null }));
});

async function update() {
  drawMarks([]);
  try {
    const found = await translate(message.value);
    if (found !== null) draw(found);
  } catch (error) {
    // The last result belongs to other text, and must not pass for this one's.
    draw({});
    throw error;
  }
}

function edited() {
  picked = null;
  update();
}

// Pressing the picked offer again puts it back.
async function pick({ gloss }) {
  picked = picked === gloss ? null : gloss;
  await update();
  if (result?.offer) byId("words").scrollIntoView({ block: "nearest" });
}

function draw({ answer = null, shown = null }) {
  // Offers that have not changed are left alone, so that the pressed one keeps the focus.
  if (JSON.stringify(answer?.offers) !== JSON.stringify(typed?.offers)) drawOffers(answer?.offers ?? [], pick);
  typed = answer;
  result = shown;
  markOffer(result?.offer?.gloss);
  player.stop();
  byId("nothing-yet").hidden = Boolean(message.value.trim());
  byId("unanswered").hidden = Boolean(result) || !message.value.trim();
  byId("unsaid").hidden = !result || Boolean(result.gloss);
  byId("offered").hidden = !typed?.offers.length;
  byId("result").hidden = !result?.gloss;
  message.setAttribute("aria-invalid", result?.status === "refused");
  drawMarks(typed?.notes ?? []);
  fill(byId("notes"), typed?.notes.map(noteItem),
    typed?.crew_can_say && el("li", {}, button("Turn on the crew's dialect", turnCrewOn)),
    typed?.more_notes > 0 && el("li", {}, `And ${typed.more_notes} more.`));
  if (result?.gloss) drawResult();
}

function setText(text) {
  message.value = text;
  message.focus();
  edited();
}

// Opens this view on a message from another one, with the offer of that gloss picked.
export function load(text, criminal = byId("criminal").checked, gloss = null) {
  message.value = text;
  byId("criminal").checked = criminal;
  byId("source").value = "";
  picked = gloss;
  draw({});
  byId("unanswered").hidden = true;
  location.hash = "translate";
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

function turnCrewOn() {
  // The button goes with the refusal, and would take the focus with it.
  message.focus();
  setCrew(true);
}

function wordTile(word) {
  // The spans of an offer lie in its gloss, not in the typed text.
  const light = () => !result?.offer && word.span && drawMarks([{ start: word.span[0], end: word.span[1], severity: "linked" }]);
  const dim = () => drawMarks(typed?.notes ?? []);
  const href = `#dictionary?${new URLSearchParams({ q: word.id })}`;
  return el("a", { class: "word", href, pointerenter: light, focus: light, pointerleave: dim, blur: dim },
    glyphs(word.taps, word.spoken), el("small", {}, word.english));
}

function drawResult() {
  const { offer } = result;
  const status = offer ? "offer" : result.status;
  fill(byId("status"), status).className = `badge ${status}`;
  fill(byId("picked"), offer && `In place of what you typed. It loses ${offer.loses}.`);
  fill(byId("words"), result.sentences.map((each, index) => [index > 0 && sentenceBreak(), each.words.map(wordTile)]));
  fill(byId("understood"), result.english);
  fill(byId("names"), namesLine(result.names));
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
  const { words, names, beats } = await loadPalette();
  const groups = new Map();
  for (const word of words.filter((each) => each.class !== "money" || byId("criminal").checked)) {
    const title = word.canon ? word.class : "coined words (not canon)";
    groups.set(title, [...(groups.get(title) ?? []), word]);
  }
  if (names.length) groups.set("names (not canon)", names);
  // A word goes in as whatever is being typed, since English and taps cannot be mixed.
  const spelling = (word) => {
    const source = byId("source").value || typed?.source || "glyphs";
    return word.notations[source] ?? word.english.split("/")[0];
  };
  const wordKey = (word) => key(word.taps, word.id, () => insert(message, spelling(word), true), null, !word.canon);
  fill(byId("palette-groups"),
    el("h2", {}, "beats"), beatKeys(beats, message),
    [...groups].map(([name, members]) => [el("h2", {}, name), el("div", { class: "keys" }, members.map(wordKey))]));
}

export function show() {
  drawPalette();
  update();
}

message.addEventListener("input", edited);
byId("source").addEventListener("change", edited);
byId("criminal").addEventListener("change", () => {
  drawPalette();
  edited();
});
byId("palette").open = matchMedia("(min-width: 60rem)").matches;
for (const example of byId("examples").children) example.addEventListener("click", () => setText(example.textContent));
for (const choice of byId("downloads").querySelectorAll("button")) {
  choice.addEventListener("click", () => {
    const meaning = byId("with-meaning").checked;
    download({ ...playback(), style: meaning ? "gloss" : "glyphs", meaning, ...choice.dataset });
  });
}
addEventListener("wordschanged", () => (picked = null));
setUpStage(player, () => post("timeline", playback()));
