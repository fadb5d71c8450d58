// Two feet that follow a timeline, with the controls that play it.
import { byId, el, showSliderValue } from "./dom.js";

const SOLE = "M17 30C27 22 48 24 53 38C58 53 49 67 48 82C47 96 50 104 44 113C39 121 24 121 20 111C16 101 25 90 24 76C23 62 8 38 17 30Z";
const TOES = [[17, 14, 8.5], [31, 11, 5.5], [41.5, 14, 4.8], [50, 19.5, 4.2], [56, 27, 3.6]];
// How long a landing stays lit, in beats.
const LIT = 0.12;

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

  show(timeline, beat) {
    for (const [side, node] of Object.entries(this.sides)) {
      const now = beat === null ? null
        : timeline.landings.find((each) => each.foot === side && each.lift <= beat && beat < each.beat + LIT);
      node.classList.toggle("up", Boolean(now) && beat < now.beat);
      node.classList.toggle("down", Boolean(now) && beat >= now.beat);
      node.classList.toggle("stomp", Boolean(now?.stomp));
    }
  }
}

// Wires #play, #bpm, #loop and #mirror to the feet in #stage and the tiles in #words.
export function setUpStage(player, getTimeline) {
  const feet = new Feet();
  byId("stage").append(feet.node);
  byId("mirror").addEventListener("change", ({ target }) => feet.node.classList.toggle("mirrored", target.checked));

  function start() {
    const tiles = byId("words").querySelectorAll(".word");
    const watch = (beat, timeline) => {
      const label = beat === null ? "Play" : "Stop";
      if (byId("play").textContent !== label) byId("play").textContent = label;
      feet.show(timeline, beat);
      tiles.forEach((tile, index) => {
        const word = beat !== null && timeline.words[index];
        tile.classList.toggle("now", Boolean(word) && word.start <= beat && beat < word.end);
      });
    };
    player.play(getTimeline(), watch, { bpm: byId("bpm").valueAsNumber, looping: () => byId("loop").checked });
  }

  byId("play").addEventListener("click", () => (player.run ? player.stop() : start()));
  for (const slider of document.querySelectorAll(".controls .slider input")) {
    showSliderValue(slider);
    slider.addEventListener("change", () => player.run && start());
  }
}
