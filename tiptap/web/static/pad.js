// Two keys or two thumbs. It records when each foot lands, and nothing more.
import { player } from "./api.js";
import { el } from "./dom.js";

const KEYS = { f: ["L", false], j: ["R", false], d: ["L", true], k: ["R", true] };
const NAMES = { L: "left", R: "right" };
const LIT_MS = 90;
const TRAIL_LENGTH = 24;
let active = null;

export class Pad {
  // `tapped` is called just before each tap is recorded, with its time in seconds.
  constructor(tapped, stomping = () => false) {
    Object.assign(this, { tapped, stomping, recorded: [] });
    this.sides = { L: this.side("L", "Left", "F"), R: this.side("R", "Right", "J") };
    this.trail = el("p", { class: "trail", "aria-hidden": true });
    this.node = el("div", {}, el("div", { class: "pad" }, Object.values(this.sides)), this.trail);
  }

  side(foot, name, shortcut) {
    return el("button", {
      type: "button",
      class: foot,
      pointerdown: (event) => this.land(foot, false, event),
      // A click that no pointer made comes from a keyboard or a screen reader.
      click: (event) => event.detail === 0 && !event.pointerType && this.land(foot, false, event),
      contextmenu: (event) => event.preventDefault(),
    }, name, el("kbd", {}, shortcut));
  }

  get visible() {
    return this.node.offsetParent !== null;
  }

  takeKeys() {
    active = this;
  }

  land(foot, stompKey, event) {
    const [time, stomp] = [event.timeStamp / 1000, stompKey || this.stomping()];
    this.tapped(time);
    this.recorded.push({ time, foot, stomp });
    this.trail.textContent = this.recorded.slice(-TRAIL_LENGTH).map((tap) => tap.foot).join(" ");
    this.sides[foot].classList.add("down");
    setTimeout(() => this.sides[foot].classList.remove("down"), LIT_MS);
    player.sound.wake();
    player.sound.strike(NAMES[foot] + (stomp ? " stomp" : ""));
  }

  // If nothing was stomped, the tapper may not know how to, so the server is told "unknown".
  get taps() {
    const anyStomp = this.recorded.some((tap) => tap.stomp);
    return this.recorded.map((tap) => ({ ...tap, time: Math.max(tap.time - this.recorded[0].time, 0), stomp: anyStomp ? tap.stomp : null }));
  }

  clear() {
    this.recorded = [];
    this.trail.textContent = "";
  }
}

addEventListener("keydown", (event) => {
  const pressed = KEYS[event.key?.toLowerCase()];
  const typing = event.target.matches?.("textarea, select, input:not([type=checkbox])");
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (!pressed || typing || chord || event.repeat || !active?.visible) return;
  event.preventDefault();
  active.land(...pressed, event);
});
