// The Tap pad view: taps are decoded whenever the tapper stops.
import { latestOnly, player } from "./api.js";
import { post } from "./campaign.js";
import { byId, el, fill, glyphs, sentenceBreak } from "./dom.js";
import { namesLine } from "./marks.js";
import { Pad } from "./pad.js";

const STOPPED_MS = 2200;
// After this many seconds a tap begins a new message, and not a new sentence.
const FORGOTTEN = 9;
let timer;

const pad = new Pad((time) => {
  if (time - (pad.recorded.at(-1)?.time ?? time) > FORGOTTEN) pad.clear();
  clearTimeout(timer);
  timer = setTimeout(decode, STOPPED_MS);
}, () => byId("pad-stomp").checked);

const listen = latestOnly(() =>
  pad.recorded.length > 0 && post("listen", { taps: pad.taps, criminal: byId("pad-criminal").checked }));

const wordTile = (word, index, words) => [
  index > 0 && word.sentence !== words[index - 1].sentence && sentenceBreak(),
  el("span", { class: "word" }, glyphs(word.taps), el("small", {}, word.english, word.rival && ` (or ${word.rival})`)),
];

async function decode() {
  const heard = await listen().catch((error) => {
    // The words of earlier taps must not pass for these.
    fill(byId("heard"), el("span", { class: "aside" }, "The server has not read these taps."));
    throw error;
  });
  if (heard === null) return;
  if (!heard) return fill(byId("heard"), el("span", { class: "aside" }, "Your words will appear here when you stop."));
  fill(byId("heard"),
    heard.gloss && [
      el("h2", {}, `Heard at ${Math.round(heard.bpm)} bpm`),
      el("div", { class: "words" }, heard.words.map(wordTile)),
      el("p", { class: "understood" }, heard.english),
      el("p", { class: "names" }, namesLine(heard.names)),
    ],
    el("ul", { class: "notes" }, heard.notes.map((note) => el("li", { class: note.severity }, note.message))));
}

export function show() {
  // Sounds that were loaded only at the first tap would come too late for it.
  player.sound.wake();
  pad.takeKeys();
  decode();
}

byId("free-pad").append(pad.node);
byId("pad-criminal").addEventListener("change", decode);
byId("pad-clear").addEventListener("click", () => {
  pad.clear();
  decode();
});
