// The Tap pad view: taps are decoded whenever the tapper stops.
import { latestOnly, player, remembered } from "./api.js";
import { post } from "./campaign.js";
import { byId, el, fill, glyphs, inputById, sentenceBreak } from "./dom.js";
import { namesLine } from "./marks.js";
import { Pad } from "./pad.js";
/** @import { Heard } from "./replies.js" */

const STOPPED_MS = 2200;
// After this many seconds a tap begins a new message, and not a new sentence.
const FORGOTTEN = 9;
const criminal = inputById("pad-criminal");
let timer = 0;

/** @type {Pad} */
const pad = new Pad((time) => {
  if (time - (pad.recorded.at(-1)?.time ?? time) > FORGOTTEN) pad.clear();
  clearTimeout(timer);
  timer = setTimeout(decode, STOPPED_MS);
}, () => inputById("pad-stomp").checked);

const listen = latestOnly(async () =>
  pad.recorded.length > 0 && post("listen", { ...pad.presses, criminal: criminal.checked }));

/**
 * @param {Heard["words"][number]} word
 * @param {number} index
 * @param {Heard["words"]} words
 */
const wordTile = (word, index, words) => [
  index > 0 && word.sentence !== words[index - 1].sentence && sentenceBreak(),
  el("span", { class: "word" }, glyphs(word.taps), el("small", {}, word.english, word.rival && ` (or ${word.rival})`)),
];

async function decode() {
  clearTimeout(timer);
  const heard = await listen().catch((error) => {
    // Clear the last result, or it would seem to be the reading of these taps.
    fill(byId("heard"), el("span", { class: "aside" }, "These taps have not been read."));
    throw error;
  });
  if (heard === null) return;
  if (!heard) return fill(byId("heard"), el("span", { class: "aside" }, "Your words will appear here when you stop."));
  fill(byId("heard"),
    heard.gloss && [
      el("p", { class: "understood" }, heard.english),
      el("p", { class: "names" }, namesLine(heard.names)),
      el("div", { class: "words" }, heard.words.map(wordTile)),
      el("p", { class: "aside" }, `Heard at ${Math.round(heard.bpm ?? 0)} bpm`),
    ],
    el("ul", { class: "notes" }, heard.notes.map((note) => el("li", { class: note.severity }, note.message))));
  byId("heard").firstElementChild?.scrollIntoView({ block: "nearest" });
}

export function show() {
  // The sounds are loaded now, since loading them at the first tap would be too late to play it.
  player.sound.wake();
  pad.takeKeys();
  decode();
}

pad.ended = decode;
byId("free-pad").append(pad.node);
criminal.checked = remembered("pad-criminal") === "true";
criminal.addEventListener("change", () => {
  remembered("pad-criminal", String(criminal.checked));
  decode();
});
byId("pad-clear").addEventListener("click", () => {
  pad.clear();
  decode();
});
