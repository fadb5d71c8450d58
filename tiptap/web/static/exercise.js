// One round of the Learn view: a question, its verdict, and at last the result.
import { codeOf, player, remembered } from "./api.js";
import { post } from "./campaign.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { lanes } from "./lanes.js";
import { Pad } from "./pad.js";
import { beatKeys, loadPalette } from "./palette.js";
import { settle } from "./settle.js";
import { Feet } from "./stage.js";
/** @import { Child } from "./dom.js" */
/** @import { Beat, Judged, Mode, Question, RoundState, Timeline, Word } from "./replies.js" */

/**
 * `finish` is called when the round is over, and `reload` when it has moved on in another tab or
 * device.
 * @typedef {{id: string, mode: Mode, finish: () => void, reload: () => void}} Round
 * @typedef {{text: string} | Pad["presses"]} Answer
 */

const HINT_KEY = "?";
const LANE_SIZES = [1, 0.85, 0.7, 0.6, 0.5, 0.4];
const box = byId("exercise");
const progress = byId("round-progress", HTMLProgressElement);
let timer = 0;
/** @type {Pad | null} */
let currentPad = null;
/**
 * Resends the answer whose reply was lost, if there is one.
 * @type {(() => unknown) | null}
 */
let sendAgain = null;

// Taps from before a visit to another view are no part of the next attempt.
export function resumeRound() {
  clearTimeout(timer);
  currentPad?.clear();
  currentPad?.takeKeys();
  sendAgain?.();
}

export function leaveRound() {
  clearTimeout(timer);
  player.stop();
  sendAgain = null;
  fill(box);
}

// A long rhythm is drawn smaller, so that it and the pad are on a small screen together.
function fitLanes() {
  const room = innerHeight - (parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0);
  const lastControl = [...box.querySelectorAll(".row")].pop() ?? box;
  for (const size of LANE_SIZES) {
    box.style.setProperty("--lane-size", String(size));
    if (lastControl.getBoundingClientRect().bottom - progress.getBoundingClientRect().top <= room) break;
  }
}

/**
 * Shows as much of the card as fits, and always its top.
 * @param {HTMLElement} focused
 */
function bringIntoView(focused) {
  focused.focus({ preventScroll: true });
  fitLanes();
  byId("round-card").scrollIntoView({ block: "nearest" });
  progress.scrollIntoView({ block: "nearest" });
}

export function showExercise() {
  settle();
  bringIntoView(box.querySelector("h2") ?? box.querySelector("button") ?? box);
}

/** @param {Question} question */
function occasionOf({ again, new_word, is_goal }) {
  if (again) return " · once more";
  if (new_word) return " · a new word";
  return is_goal ? " · the lesson's message" : "";
}

/**
 * @param {Round} round
 * @param {RoundState} state
 * @param {{opening?: boolean, hinted?: boolean, typed?: string}} how `opening` leaves the learner reading the lesson
 */
export async function showQuestion(round, state, { opening = false, hinted = false, typed = "" } = {}) {
  const { beats, words } = await loadPalette();
  leaveRound();
  if (!hinted) settle();
  Object.assign(progress, { max: state.count, value: state.asked });
  const { question } = state;
  if (!question) return showResult(round, state);
  const { timeline } = question;

  const heading = el("h2", { id: "task", tabindex: -1 },
    `${question.number} of ${state.count}${occasionOf(question)} `, el("span", { class: "task" }, question.task));
  let waiting = false;
  /**
   * One request at a time, and its reply counts only while this question is still shown.
   * @type {<T>(ask: () => Promise<T>, show: (reply: T) => void) => Promise<void>}
   */
  async function call(ask, show) {
    if (waiting) return;
    waiting = true;
    clearTimeout(timer);
    try {
      const reply = await ask();
      if (heading.isConnected) show(reply);
    } catch (error) {
      if (["round-gone", "answered"].includes(codeOf(error) ?? "") && heading.isConnected) round.reload();
      throw error;
    } finally {
      waiting = false;
    }
  }
  /** @type {(answer: Answer) => Promise<void>} */
  const send = (answer) =>
    call(() => post(`rounds/${round.id}/answer`, { number: question.number, ...answer }), (reply) => showVerdict(round, question, reply, words))
      .catch((error) => {
        if (heading.isConnected) sendAgain = codeOf(error) === "offline" ? () => send(answer) : null;
        throw error;
      });
  /** @param {RoundState} reply */
  const showHints = (reply) => showQuestion(round, reply, { hinted: true, typed: box.querySelector("input")?.value });
  // An answer whose reply was lost may have been judged, and the hint would then be the next question's.
  const askForHint = () => (sendAgain ? sendAgain() : call(() => post(`rounds/${round.id}/hint`, {}), showHints));
  const hint = question.can_hint && hintControls(askForHint, question.by_ear && round.mode === "lesson");
  const guided = question.guided && round.mode !== "test";

  fill(box,
    heading,
    question.prompt && el("p", { id: "prompt", class: "prompt" }, question.spoken ? glyphs(question.prompt, question.spoken) : question.prompt),
    timeline && question.by_ear && earControls(timeline, !opening && !hinted),
    timeline && question.tapped && guided
      ? lanes(timeline)
      : el("ul", { id: "hints", class: "notes" }, question.hints.map(hintItem)),
    timeline && question.tapped ? tapControls(timeline, question.quiet_seconds, guided, send, hint) : typeControls(beats, typed, send, hint));
  // A phone's keyboard would come up over the feet that are to be watched.
  const watching = question.by_ear && matchMedia("(hover: none)").matches;
  if (!opening) bringIntoView((!watching && box.querySelector("input")) || heading);
}

/**
 * @param {() => unknown} ask
 * @param {boolean} costly
 */
const hintControls = (ask, costly) => [
  button(["Hint", el("kbd", { class: "keyboard-only", "aria-hidden": true }, ` ${HINT_KEY}`)], ask,
    { id: "hint", class: "quiet", "aria-keyshortcuts": HINT_KEY, "aria-describedby": costly && "hint-cost" }),
  costly && el("span", { id: "hint-cost", class: "aside" }, "With a hint, this one does not count towards passing."),
];

addEventListener("keydown", (event) => {
  const hint = document.getElementById("hint");
  // Once the learner has typed something, "?" is part of the answer and does not ask for a hint.
  const writing = event.target instanceof HTMLInputElement && event.target.value !== "";
  if (event.key !== HINT_KEY || writing || !hint?.offsetParent) return;
  event.preventDefault();
  hint.click();
});

/** @param {Question["hints"][number]} hint */
const hintItem = ({ meaning, taps, whole, spoken }) =>
  el("li", {}, `${meaning} ${whole ? "is" : "begins"} `, glyphs(taps, spoken));

/**
 * @param {Timeline} timeline
 * @param {boolean} atOnce
 */
function earControls(timeline, atOnce) {
  const feet = new Feet();
  const listen = () => player.play(timeline, (beat) => feet.show(beat, timeline));
  const shown = el("details", { open: remembered("cannot-hear") === "true" }, el("summary", {}, "I can't hear it"), lanes(timeline));
  shown.addEventListener("toggle", () => {
    remembered("cannot-hear", String(shown.open));
    fitLanes();
  });
  if (atOnce) listen();
  return [el("div", { class: "row listening" }, feet.node, button(atOnce ? "Play it again" : "Play it", listen)), shown];
}

/**
 * @param {Timeline} timeline
 * @param {number} quietSeconds
 * @param {boolean} guided
 * @param {(answer: Answer) => unknown} send
 * @param {Child} hint
 */
function tapControls(timeline, quietSeconds, guided, send, hint) {
  // An attempt is not judged if the learner has switched to another view.
  const check = () => pad.recorded.length > 0 && pad.visible && send(structuredClone(pad.presses));
  /** @type {Pad} */
  const pad = new Pad(() => {
    player.stop();
    clearTimeout(timer);
    if (pad.recorded.length + 1 >= timeline.landings.length) timer = setTimeout(check, quietSeconds * 1000);
  });
  const restart = () => {
    clearTimeout(timer);
    pad.clear();
  };
  const demonstrate = () => {
    restart();
    player.play(timeline, () => {});
  };
  currentPad = pad;
  pad.ended = check;
  pad.takeKeys();
  return [
    el("p", { class: "aside" }, `Tap at ${Math.round(timeline.bpm)} bpm, whenever you are ready.`,
      el("span", { class: "keyboard-only" }, " Enter ends the attempt.")),
    pad.node,
    el("div", { class: "row" }, button("Check", check, { class: "primary" }), button("Start again", restart),
      guided ? button("Hear it", demonstrate) : hint),
  ];
}

/**
 * @param {Beat[]} beats
 * @param {string} typed
 * @param {(answer: Answer) => unknown} send
 * @param {Child} hint
 */
function typeControls(beats, typed, send, hint) {
  const field = el("input", {
    type: "text",
    maxlength: 500,
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": "Your answer",
    "aria-describedby": "task prompt hints",
  });
  field.value = typed;
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (field.value.trim()) send({ text: field.value });
  };
  return el("form", { submit },
    el("div", { class: "row" }, field),
    el("div", { class: "row" }, el("button", { class: "primary" }, "Check"), hint),
    beatKeys(beats, field));
}

/**
 * @param {Round} round
 * @param {Question} question
 * @param {Judged} state
 * @param {Word[]} words
 */
function showVerdict(round, question, state, words) {
  const { verdict } = state;
  leaveRound();
  settle();
  Object.assign(progress, { max: state.count, value: state.asked });
  const next = button("Next", () => showQuestion(round, state), { class: "primary", "aria-describedby": "verdict" });
  fill(box,
    el("div", { id: "verdict" },
      el("p", { class: `verdict ${verdict.right ? "right" : ""}` }, verdict.right ? "Right." : "Not quite."),
      el("p", { class: "prompt" }, question.tapped ? question.prompt : verdict.answer),
      verdict.given && el("p", { id: "typed" }, "You typed: ", el("q", {}, verdict.given)),
      el("ul", { class: "notes" }, verdict.remarks.map((remark) => el("li", {}, remark)))),
    lanes(verdict.target, verdict.marks, words),
    verdict.marks.length > 0 && el("p", { class: "aside" }, "Rings are the target, dots your taps, and crosses your slips."),
    el("div", { class: "row" }, next, button("Hear it", () => player.play(verdict.target, () => {}))));
  bringIntoView(next);
}

/**
 * @param {Round} round
 * @param {RoundState} state
 */
function showResult(round, state) {
  const done = button("Done", round.finish, { class: "primary", "aria-describedby": "verdict" });
  fill(box,
    el("div", { id: "verdict" }, el("p", { class: "prompt" }, `${state.right} of ${state.count} right.`), el("p", {}, state.outcome)),
    done);
  bringIntoView(done);
}
