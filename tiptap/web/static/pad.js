// Two keys or two thumbs. It records when each foot lands, and nothing more.
import { player } from "./api.js";
import { el } from "./dom.js";
import { footKeyOf, keyLabel } from "./foot-keys.js";
import { voiceOf } from "./sound.js";
/** @import { Foot } from "./replies.js" */

const LIT_MS = 90;
const TRAIL_LENGTH = 24;
/** @type {Pad | null} */
let active = null;

export class Pad {
  /** @type {{time: number, foot: Foot, stomp: boolean}[]} */
  recorded = [];
  /** What Enter does, on a pad whose attempts have an end. @type {(() => unknown) | null} */
  ended = null;

  /** @param {(time: number) => void} tapped is called just before each tap is recorded, with its time in seconds */
  constructor(tapped, stomping = () => false) {
    this.tapped = tapped;
    this.stomping = stomping;
    this.sides = { L: this.side("L", "Left", "KeyF"), R: this.side("R", "Right", "KeyJ") };
    this.trail = el("p", { class: "trail", "aria-hidden": true });
    this.node = el("div", { tabindex: -1 }, el("div", { class: "pad" }, Object.values(this.sides)), this.trail);
  }

  /** @type {(foot: Foot, name: string, code: string) => HTMLElement} */
  side(foot, name, code) {
    const side = el("button", { type: "button", class: foot }, name, keyLabel(code));
    side.addEventListener("pointerdown", (event) => this.land(foot, false, event));
    // A click that no pointer made comes from a keyboard or a screen reader.
    side.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && this.land(foot, false, event));
    side.addEventListener("contextmenu", (event) => event.preventDefault());
    return side;
  }

  get visible() {
    return this.node.offsetParent !== null;
  }

  takeKeys() {
    active = this;
  }

  /** @type {(foot: Foot, stompKey: boolean, event: Event) => void} */
  land(foot, stompKey, event) {
    const [time, stomp] = [event.timeStamp / 1000, stompKey || this.stomping()];
    this.tapped(time);
    this.recorded.push({ time, foot, stomp });
    this.trail.textContent = this.recorded.slice(-TRAIL_LENGTH).map((tap) => tap.foot).join(" ");
    this.sides[foot].classList.add("down");
    setTimeout(() => this.sides[foot].classList.remove("down"), LIT_MS);
    player.sound.wake();
    player.sound.strike(voiceOf(foot, stomp));
  }

  /** The fields of a request that carries what was tapped. */
  get presses() {
    return { taps: this.recorded, pad: true };
  }

  clear() {
    this.recorded = [];
    this.trail.textContent = "";
  }
}

addEventListener("keydown", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || !active?.visible) return;
  const typing = target.matches("textarea, select, input:not([type=checkbox])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const pressed = footKeyOf(event);
  const hasOwnEnter = target.matches("a, button, summary") && !active.node.contains(target);
  if (pressed) {
    event.preventDefault();
    // Enter must end this attempt, and not press the button that was last used.
    if (active.ended && hasOwnEnter) active.node.focus({ preventScroll: true });
    active.land(pressed.foot, pressed.stomp, event);
  } else if (event.key === "Enter" && active.ended && !hasOwnEnter) {
    event.preventDefault();
    active.ended();
  }
});
