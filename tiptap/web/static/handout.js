// The script of the handout, which has its timelines and sounds inside it.
import { button, byId, el, fill, prefersDark } from "./dom.js";
import { Player, Sound } from "./sound.js";
import { glyphTiles, setUpStage } from "./stage.js";

/** @type {{timelines: import("./replies.js").Timeline[], sounds: Record<string, string>}} */
const { timelines, sounds } = JSON.parse(byId("data").textContent);
/** @param {string} base64 */
const bytes = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;
const player = new Player(new Sound(() => Object.fromEntries(Object.entries(sounds).map(([name, wav]) => [name, bytes(wav)]))));
let chosen = 0;

/** @param {number} index */
function press(index) {
  if (player.run && index === chosen) return player.stop();
  chosen = index;
  stage.start();
}

/**
 * On a soundboard, each message has a numbered button that takes the place of the one Play.
 * @param {Element} words
 * @param {number} index
 */
function displayOf(words, index) {
  fill(words, glyphTiles(timelines[index]));
  const number = words.getAttribute("data-number");
  if (!number) return { words, label: byId("play") };
  const label = el("span", {}, "Play");
  words.before(button([label, ` ${number}`], () => press(index), { class: "primary" }));
  return { words, label };
}

document.documentElement.classList.toggle("dark", prefersDark.matches);
const displays = [...document.querySelectorAll(".words")].map(displayOf);
byId("play").hidden = timelines.length > 1;
const stage = setUpStage(player, () => timelines[chosen], "", () => displays[chosen]);
stage.setTempo(timelines[0].bpm);
