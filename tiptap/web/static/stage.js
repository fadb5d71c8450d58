// Two feet that follow a timeline, with the controls that play it.
import { byId, el, glyphs, inputById, sentenceBreak, showSliderValue } from "./dom.js";
/** @import { Timeline } from "./replies.js" */
/** @import { Player, Watch } from "./sound.js" */

const SOLE = "M17 30C27 22 48 24 53 38C58 53 49 67 48 82C47 96 50 104 44 113C39 121 24 121 20 111C16 101 25 90 24 76C23 62 8 38 17 30Z";
const TOES = [[17, 14, 8.5], [31, 11, 5.5], [41.5, 14, 4.8], [50, 19.5, 4.2], [56, 27, 3.6]];
// How long a landing stays lit, in beats.
const LIT = 0.12;

/** @type {(beat: number | null, start: number, end: number) => boolean} */
const within = (beat, start, end) => beat !== null && start <= beat && beat < end;

/** @type {(side: string, name: string) => HTMLElement} */
const foot = (side, name) =>
  el("div", { class: `foot ${side}` },
    el("svg", { viewBox: "0 0 68 122" },
      el("circle", { class: "ripple", cx: 34, cy: 34, r: 36 }),
      el("g", { class: "sole" }, el("path", { d: SOLE }), TOES.map(([cx, cy, r]) => el("circle", { cx, cy, r })))),
    name);

export class Feet {
  constructor() {
    this.sides = { L: foot("L", "left"), R: foot("R", "right") };
    this.node = el("div", { class: "feet", "aria-hidden": true }, Object.values(this.sides));
  }

  /** @type {Watch} */
  show(beat, timeline) {
    for (const [side, node] of Object.entries(this.sides)) {
      const now = timeline?.landings.find((each) => each.foot === side && within(beat, each.lift, each.beat + LIT));
      node.classList.toggle("up", Boolean(now && within(beat, now.lift, now.beat)));
      node.classList.toggle("down", Boolean(now && within(beat, now.beat, Infinity)));
      node.classList.toggle("stomp", Boolean(now?.stomp));
    }
  }
}

/**
 * A message's words as glyphs alone, which tell nothing of the meaning.
 * @param {Timeline} timeline
 */
export const glyphTiles = ({ spoken, words }) => [
  el("span", { class: "unseen" }, spoken),
  words.map((word, index) => [
    index > 0 && word.sentence !== words[index - 1].sentence && sentenceBreak(),
    el("span", { class: "word" }, glyphs(word.taps)),
  ]),
];

/**
 * Wires #play, #bpm, #loop and #mirror to the feet in #stage and the tiles in #words.
 * Each of those ids begins with `prefix`.
 * @param {Player} player
 * @param {() => Timeline | Promise<Timeline> | null} getTimeline
 * @param {() => {words: Element, label: Element}} getDisplay where the tiles are, and what says Play or Stop
 */
export function setUpStage(player, getTimeline, prefix = "", getDisplay = () => ({ words: byId(`${prefix}words`), label: byId(`${prefix}play`) })) {
  const part = (/** @type {string} */ name) => byId(prefix + name);
  const [tempo, loop, mirror] = ["bpm", "loop", "mirror"].map((name) => inputById(prefix + name));
  const feet = new Feet();
  part("stage").append(feet.node);
  mirror.addEventListener("change", () => feet.node.classList.toggle("mirrored", mirror.checked));

  function start() {
    const wanted = getTimeline();
    if (!wanted) return;
    const { words, label } = getDisplay();
    const tiles = words.querySelectorAll(".word");
    /** @type {Watch} */
    const watch = (beat, timeline) => {
      const action = beat === null ? "Play" : "Stop";
      if (label.textContent !== action) label.textContent = action;
      feet.show(beat, timeline);
      tiles.forEach((tile, index) => {
        const word = timeline?.words[index];
        tile.classList.toggle("now", Boolean(word && within(beat, word.start, word.end)));
      });
    };
    player.play(wanted, watch, { bpm: tempo.valueAsNumber, looping: () => loop.checked });
  }

  part("play").addEventListener("click", () => (player.run ? player.stop() : start()));
  for (const slider of part("play").parentElement?.querySelectorAll("input") ?? []) {
    if (slider.type !== "range") continue;
    showSliderValue(slider);
    slider.addEventListener("change", () => player.run && start());
  }

  /**
   * Sets the tempo, widening the slider's range if the tempo lies beyond it.
   * @param {number} bpm
   */
  function setTempo(bpm) {
    const step = [5, 1].find((each) => bpm % each === 0) ?? "any";
    Object.assign(tempo, { min: Math.min(Number(tempo.min), bpm), max: Math.max(Number(tempo.max), bpm), step });
    tempo.valueAsNumber = bpm;
    tempo.dispatchEvent(new Event("input"));
  }
  return { setTempo, start };
}
