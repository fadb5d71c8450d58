// The Translate view.
import { latestOnly, player } from "./api.js";
import { post } from "./campaign.js";
import { button, byId, el, fill, glyphs, inputById, sentenceBreak } from "./dom.js";
import { draft, message, replaceDraft } from "./draft.js";
import { namesLine } from "./marks.js";
import { drawMarks, drawNotes } from "./notes.js";
import { drawOffers, markOffer } from "./offers.js";
import { beatKeys, insert, key, loadPalette } from "./palette.js";
import { setUpStage } from "./stage.js";
import { copy, copyLink, download } from "./takeaway.js";
/** @import { Offer, PaletteWord, PlacedWord, Said, Translation } from "./replies.js" */

const COUNT_IN = 2;
const ANSWER_PARTS = ["notes", "offers-box", "outcome"];
const view = byId("view-translate");
const palette = byId("palette", HTMLDetailsElement);
const twoColumns = matchMedia("(min-width: 60rem)");
/** What Python last made of the typed text. @type {Translation | null} */
let typed = null;
/** The taps for the text as it stands, or for an offer in its place. @type {Said | null} */
let result = null;
/** The gloss of the offer that was pressed. It holds until the text or its settings change. @type {string | null} */
let picked = null;
/** The register that the palette was drawn for. @type {boolean | null} */
let paletteIsCriminal = null;

/** @returns {Promise<{answer?: Translation, shown?: Translation, offer?: Offer}>} */
async function ask() {
  const { text, criminal, source } = draft();
  if (!text.trim()) return {};
  const answer = await post("translate", { text, criminal, from: source || null });
  const offer = answer.offers.find(({ gloss }) => gloss === picked);
  return { answer, offer, shown: offer ? await post("translate", { text: offer.gloss, from: "gloss", criminal }) : answer };
}

const translate = latestOnly(ask);

/**
 * What was drawn for earlier text stops working at once. The style sheet hides it a moment later,
 * so that a quick reply does not flicker.
 * @param {string[]} stale the ids of the parts that wait for the reply
 */
async function update(stale = ANSWER_PARTS) {
  result = null;
  player.stop();
  for (const id of stale) byId(id).inert = true;
  byId("pending").hidden = false;
  drawMarks([]);
  try {
    const found = await translate();
    if (found !== null) draw(found);
  } catch (error) {
    draw({});
    throw error;
  }
}

/**
 * Picks an offer, or unpicks it if it is picked already.
 * @param {Offer} offer
 */
async function pick({ gloss }) {
  picked = picked === gloss ? null : gloss;
  await update(["outcome"]);
  if (result) byId("words").scrollIntoView({ block: "nearest" });
}

/** @param {Awaited<ReturnType<typeof ask>>} reply */
function draw({ answer, shown, offer }) {
  // Offers that have not changed are left alone, so that the pressed one keeps the focus.
  if (JSON.stringify(answer?.offers) !== JSON.stringify(typed?.offers)) drawOffers(answer?.offers ?? [], pick);
  typed = answer ?? null;
  result = shown && shown.status !== "refused" ? shown : null;
  for (const id of ANSWER_PARTS) byId(id).inert = false;
  byId("pending").hidden = true;
  markOffer(offer?.gloss);
  byId("nothing-yet").hidden = Boolean(message.value.trim());
  byId("unanswered").hidden = Boolean(shown) || !message.value.trim();
  byId("unsaid").hidden = shown?.status !== "refused";
  byId("offered").hidden = !typed?.offers.length;
  byId("result").hidden = !result;
  message.setAttribute("aria-invalid", String(shown?.status === "refused"));
  drawNotes(typed);
  if (result) drawResult(result, offer);
  // The result is repeated in a live region, since a screen reader misses changes in a part that
  // has been inert.
  fill(byId("announced"), [result?.english, result?.names?.english, ...(typed?.notes ?? []).map((note) => note.message)].filter(Boolean).join(" "));
}

/**
 * Opens this view on a message from another one, with the offer of that gloss picked.
 * @param {string} text
 * @param {string | null} gloss
 */
export function load(text, criminal = draft().criminal, gloss = null) {
  draw({});
  byId("nothing-yet").hidden = byId("unanswered").hidden = true;
  replaceDraft({ text, criminal, source: "" });
  picked = gloss;
  location.hash = "translate";
}

/**
 * @param {PlacedWord} word
 * @param {Offer} [offer] whose spans lie in its gloss, and not in the typed text
 */
function wordTile(word, offer) {
  const light = () => result && !offer && word.span && drawMarks([{ start: word.span[0], end: word.span[1], severity: "linked" }]);
  const dim = () => result && drawMarks(typed?.notes ?? []);
  const href = `#dictionary?${new URLSearchParams({ q: word.id })}`;
  return el("a", { class: "word", href, pointerenter: light, focus: light, pointerleave: dim, blur: dim },
    glyphs(word.taps, word.spoken), el("small", {}, word.english));
}

/**
 * @param {Said} said
 * @param {Offer} [offer]
 */
function drawResult(said, offer) {
  const status = offer ? "offer" : said.status;
  fill(byId("status"), status).className = `badge ${status}`;
  fill(byId("picked"), offer && `In place of what you typed. It loses ${offer.loses}.`);
  fill(byId("words"), said.sentences.map((each, index) => [index > 0 && sentenceBreak(), each.words.map((word) => wordTile(word, offer))]));
  fill(byId("understood"), said.english);
  fill(byId("names"), namesLine(said.names));
  const senses = Object.entries(said.chosen_senses).filter(([id]) => said.senses[id]);
  fill(byId("senses"), senses.map(([id, [used]]) => `“${used}” may also mean ${said.senses[id].join(" or ")}. `));
  const others = said.sentences.flatMap((sentence) => sentence.others);
  byId("readings-box").hidden = !others.length;
  fill(byId("readings"), others.map((other) => el("li", {}, glyphs(other.taps), el("div", {}, other.english))));
  if (!byId("copy").querySelector("button")) {
    const names = Object.keys(said.notations);
    byId("copy").append(...names.map((name) => button(name, () => result && copy(result.notations[name]))));
    byId("copy").append(button("English", () => result && copy(result.english)));
  }
}

/**
 * The text is sent as it was typed, since a gloss cannot tell "store" from "drop".
 * @param {Said} said
 */
const playback = (said) => ({
  text: said.input,
  from: said.source,
  criminal: said.register === "criminal",
  bpm: inputById("bpm").valueAsNumber,
  gap: inputById("gap").valueAsNumber,
  count_in: inputById("count-in").checked ? COUNT_IN : 0,
});

function showWhatIsBeingMade() {
  const labels = [...byId("downloads").querySelectorAll("[aria-disabled]")].map((choice) => choice.textContent);
  fill(byId("making"), labels.length > 0 && `Making your file: ${labels.join(", ")}…`);
}

/**
 * Downloads the message as a file. The button ignores presses meanwhile, but is not `disabled`,
 * which would drop the focus.
 * @param {HTMLButtonElement} choice
 */
async function saveAs(choice) {
  if (!result || choice.hasAttribute("aria-disabled")) return;
  const meaning = inputById("with-meaning").checked;
  const { format = "", style = meaning ? "gloss" : "glyphs" } = choice.dataset;
  const [title, dictionary] = [inputById("file-title").value, inputById("with-dictionary").checked];
  choice.setAttribute("aria-disabled", "true");
  showWhatIsBeingMade();
  try {
    await download({ ...playback(result), format, style, meaning, title, dictionary });
  } finally {
    choice.removeAttribute("aria-disabled");
    showWhatIsBeingMade();
  }
}

async function drawPalette() {
  paletteIsCriminal = draft().criminal;
  const { words, names, beats } = await loadPalette();
  /** @type {Map<string, PaletteWord[]>} */
  const groups = new Map();
  for (const word of words.filter((each) => each.class !== "money" || paletteIsCriminal)) {
    const title = word.canon ? word.class : "coined words (not canon)";
    groups.set(title, [...(groups.get(title) ?? []), word]);
  }
  if (names.length) groups.set("names (not canon)", names);
  /**
   * A word is inserted in the form that is being typed, since English and taps cannot be mixed.
   * @param {PaletteWord} word
   */
  const spelling = (word) => word.notations[draft().source || typed?.source || "glyphs"] ?? word.english.split("/")[0];
  /** @param {PaletteWord} word */
  const wordKey = (word) => key(word.taps, word.id, () => insert(message, spelling(word), true), { own: !word.canon });
  fill(byId("palette-groups"),
    el("h2", {}, "beats"), beatKeys(beats, message),
    [...groups].map(([name, members]) => [el("h2", {}, name), el("div", { class: "keys" }, members.map(wordKey))]));
}

/** @param {HTMLElement} keys */
function holdKeysStill(keys) {
  let top = 0;
  keys.addEventListener("click", () => {
    top = keys.getBoundingClientRect().top;
    // Hold the view's height, or a shorter result would make the page scroll by itself.
    view.style.minHeight = `${view.offsetHeight}px`;
  }, { capture: true });
  // The text box above may have gained a line, so scroll to keep the keys where they were.
  keys.addEventListener("click", () => scrollBy(0, keys.getBoundingClientRect().top - top));
}

export function show() {
  view.style.minHeight = "";
  drawPalette();
  update();
}

addEventListener("draftchanged", () => {
  picked = null;
  if (view.hidden) return;
  if (paletteIsCriminal !== draft().criminal) drawPalette();
  update();
});
addEventListener("wordschanged", () => (picked = null));
palette.open = twoColumns.matches;
// In the one-column layout, scrolling the text box to the top leaves room for the notes under the
// keys.
palette.addEventListener("toggle", () => palette.open && !twoColumns.matches && message.scrollIntoView());
holdKeysStill(byId("palette-groups"));
byId("nothing-yet").hidden = Boolean(message.value.trim());
for (const example of byId("examples").children) {
  example.addEventListener("click", () => {
    replaceDraft({ text: example.textContent, source: "" });
    message.focus();
  });
}
for (const choice of byId("downloads").querySelectorAll("button")) choice.addEventListener("click", () => saveAs(choice));
byId("share").addEventListener("click", () => result && copyLink(playback(result)));
setUpStage(player, () => result && post("timeline", playback(result)));
