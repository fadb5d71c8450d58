// The script of the handout, which has its timeline and sounds inside it.
import { byId, el, fill, glyphs, prefersDark, sentenceBreak } from "./dom.js";
import { Player, Sound } from "./sound.js";
import { setUpStage } from "./stage.js";

const { timeline, sounds } = JSON.parse(byId("data").textContent);
const bytes = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;
const sound = new Sound(() => Object.fromEntries(Object.entries(sounds).map(([name, wav]) => [name, bytes(wav)])));

document.documentElement.classList.toggle("dark", prefersDark.matches);
fill(byId("words"),
  el("span", { class: "unseen" }, timeline.spoken),
  timeline.words.map((word, index) => [
    index > 0 && word.sentence !== timeline.words[index - 1].sentence && sentenceBreak(),
    el("span", { class: "word" }, glyphs(word.taps)),
  ]));
setUpStage(new Player(sound), () => timeline);
