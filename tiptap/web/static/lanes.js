// Draws a target rhythm a word at a time, with an attempt's taps over it.
import { el } from "./dom.js";
/** @import { Mark, PaletteWord, Timeline } from "./replies.js" */

const BEAT = 48;
const EDGE = 18;
const LANE = { L: 46, R: 74 };
const OTHER_LANE = { L: LANE.R, R: LANE.L };

/**
 * @param {Mark} mark
 * @param {(beat: number) => number} x
 */
function attemptMark(mark, x) {
  const y = (mark.outcome === "wrong foot" ? OTHER_LANE : LANE)[mark.foot];
  const at = x(mark.played ?? mark.wanted ?? 0);
  if (mark.outcome === "good") return el("circle", { class: `played ${mark.foot}`, cx: at, cy: y, r: 4.5 });
  return el("path", { class: "fault", d: `M${at - 5} ${y - 5}l10 10m0 -10l-10 10` });
}

/**
 * @param {Timeline} timeline
 * @param {Timeline["words"][number]} word
 * @param {Mark[]} marks
 */
function wordLanes(timeline, word, marks) {
  const width = (word.end - word.start) * BEAT + 2 * EDGE;
  /** @param {number} beat */
  const x = (beat) => Math.min(Math.max(EDGE + (beat - word.start) * BEAT, 4), width - 4);
  const beats = [...word.taps];
  const landings = timeline.landings.filter((each) => word.start <= each.beat && each.beat < word.end);
  return el("svg", { width, height: 90, viewBox: `0 0 ${width} 90` },
    Object.values(LANE).map((y) => el("line", { x1: EDGE, x2: width - EDGE, y1: y, y2: y })),
    [...beats, ""].map((glyph, index) => [
      el("line", { x1: x(word.start + index), x2: x(word.start + index), y1: 32, y2: 88 }),
      el("text", { class: "glyph", x: x(word.start + index + 0.5), y: 22 }, glyph),
    ]),
    word === timeline.words[0] && Object.entries(LANE).map(([foot, y]) => el("text", { x: 6, y: y + 4 }, foot)),
    landings.map(({ beat, foot, stomp }) =>
      el("rect", { class: `wanted ${foot}`, x: x(beat) - 8, y: LANE[foot] - 8, width: 16, height: 16, rx: stomp ? 0 : 8 })),
    marks.map((mark) => attemptMark(mark, x)));
}

/**
 * @param {Timeline} timeline
 * @param {Mark[]} marks
 * @param {PaletteWord[]} named the words whose English is written beneath them
 */
export const lanes = (timeline, marks = [], named = []) =>
  el("div", { class: "lanes", role: "img", "aria-label": `The rhythm: ${timeline.spoken}` },
    timeline.words.map((word, index) => el("div", {},
      wordLanes(timeline, word, marks.filter((mark) => mark.word === index)),
      el("small", {}, named.find(({ id }) => id === word.id)?.english))));
