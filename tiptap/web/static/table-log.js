// The table's log, newest first, and playing an entry of it.
import { player } from "./api.js";
import { button, el, fill } from "./dom.js";
import { glyphTiles } from "./stage.js";
/** @import { Timeline } from "./replies.js" */
/** @import { SeenEntry } from "./table-replies.js" */
/** @import { Child } from "./dom.js" */

// A phone has one motor, so the feet differ in how long they buzz.
const BUZZ_MS = { L: 90, R: 30, both: 160 };

/** @param {Timeline} timeline */
function buzzer({ landings }) {
  let next = 0;
  return (/** @type {number} */ beat) => {
    const feet = new Set();
    for (; landings[next]?.beat <= beat; next += 1) feet.add(landings[next].foot);
    if (feet.size) navigator.vibrate?.(feet.size > 1 ? BUZZ_MS.both : feet.has("L") ? BUZZ_MS.L : BUZZ_MS.R);
  };
}

export class Log {
  node = el("ol", { class: "plain log", "aria-label": "The log" });
  /** @type {Map<number, {item: HTMLElement, timeline: Timeline | null}>} */
  rows = new Map();

  clear() {
    this.rows.clear();
    fill(this.node);
  }

  /**
   * Adds an entry, or redraws it in its place.
   * @param {SeenEntry} entry
   * @param {{heading: Child, body?: Child, actions?: Child}} parts
   */
  put({ number, kind, time, timeline }, { heading, body, actions }) {
    const item = this.rows.get(number)?.item ?? el("li", { class: kind === "message" ? "card" : "card from-player", tabindex: -1 });
    if (!this.rows.has(number)) this.node.prepend(item);
    this.rows.set(number, { item, timeline });
    const hadFocus = item.contains(document.activeElement);
    const clock = new Date(1000 * time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
    fill(item,
      el("p", { class: "aside" }, heading, ` · ${clock}`),
      timeline?.words.length ? el("div", { class: "words" }, glyphTiles(timeline)) : null,
      body,
      (timeline || actions) && el("div", { class: "row" }, timeline && button("Play", () => this.play(number)), actions));
    if (hadFocus) item.focus();
    return item;
  }

  /**
   * Resolves once it has ended or been stopped.
   * @param {number} number
   */
  play(number) {
    const { item, timeline } = this.rows.get(number) ?? {};
    if (!item || !timeline) return Promise.resolve();
    const buzz = buzzer(timeline);
    item.classList.remove("unheard");
    return new Promise((resolve, reject) => {
      player.play(timeline, (beat) => {
        item.classList.toggle("playing", beat !== null);
        item.querySelectorAll(".word").forEach((tile, index) => {
          const word = timeline.words[index];
          tile.classList.toggle("now", beat !== null && word?.start <= beat && beat < word.end);
        });
        if (beat === null) resolve(undefined);
        else buzz(beat);
      }).catch(reject);
    });
  }
}
