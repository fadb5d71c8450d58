// One round of the Learn view: a question, its verdict, and at last the result.
import { api, player } from "./api.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { lanes } from "./lanes.js";
import { Pad } from "./pad.js";
import { beatKeys, loadPalette } from "./palette.js";
import { Feet } from "./stage.js";

const QUIET_BEATS = 2.5;
const box = byId("exercise");
let timer;
let pad = null;

// Taps from before a visit to another view are no part of the next attempt.
export function resumeRound() {
  clearTimeout(timer);
  pad?.clear();
  pad?.takeKeys();
}

export function leaveRound() {
  clearTimeout(timer);
  player.stop();
  fill(box);
}

// `round` has the round's `id`, and `finish` for when it is over.
export async function showQuestion(round, state, typed = "") {
  const { beats } = await loadPalette();
  leaveRound();
  Object.assign(byId("round-progress"), { max: state.count, value: state.asked });
  const { question } = state;
  if (!question) return showResult(round, state);

  const opening = question.new_word ? " · a new word" : question.is_goal ? " · the lesson's message" : "";
  const heading = el("h2", { id: "task", tabindex: -1 },
    `${question.number} of ${state.count}${opening} `, el("span", { class: "task" }, question.task));
  let waiting = false;
  // One request at a time, and its reply counts only while this question is still shown.
  async function call(action, body, show) {
    if (waiting) return;
    waiting = true;
    clearTimeout(timer);
    try {
      const reply = await api(`rounds/${round.id}/${action}`, body);
      if (heading.isConnected) show(reply);
    } catch (error) {
      if (error.code === "round-gone" && heading.isConnected) round.finish();
      throw error;
    } finally {
      waiting = false;
    }
  }
  const send = (answer) =>
    call("answer", { number: question.number, ...answer }, (reply) => showVerdict(round, question, reply));
  const showHints = (reply) => showQuestion(round, reply, box.querySelector("input")?.value);
  const hint = button("Hint", () => call("hint", {}, showHints), { class: "quiet" });

  fill(box,
    heading,
    question.prompt && el("p", { id: "prompt", class: "prompt" }, question.spoken ? glyphs(question.prompt, question.spoken) : question.prompt),
    question.by_ear && earControls(question.timeline),
    question.tapped && question.guided
      ? lanes(question.timeline)
      : el("ul", { class: "notes" }, question.hints.map(hintItem)),
    question.tapped ? tapControls(question, send, hint) : typeControls(beats, typed, send, hint));
  (box.querySelector("input") ?? heading).focus();
  // On a phone the lesson's text comes first, and once it is read the whole pad should be in view.
  if (state.asked > 0) box.scrollIntoView({ block: "nearest" });
}

const hintItem = ({ meaning, taps, whole, spoken }) =>
  el("li", {}, `${meaning} ${whole ? "is" : "begins"} `, glyphs(taps, spoken));

function earControls(timeline) {
  const feet = new Feet();
  const listen = () => player.play(timeline, (beat) => feet.show(timeline, beat));
  const shown = el("details", {}, el("summary", {}, "I can't hear it"), lanes(timeline));
  listen();
  return [feet.node, button("Play it again", listen), shown];
}

function tapControls(question, send, hint) {
  const { timeline } = question;
  // An attempt that was left for another view is not judged.
  const check = () => pad.recorded.length > 0 && pad.visible && send({ taps: pad.taps });
  pad = new Pad(() => {
    player.stop();
    clearTimeout(timer);
    if (pad.recorded.length + 1 >= timeline.landings.length) timer = setTimeout(check, (QUIET_BEATS * 60_000) / timeline.bpm);
  });
  const restart = () => {
    clearTimeout(timer);
    pad.clear();
  };
  const demonstrate = () => {
    restart();
    player.play(timeline, () => {});
  };
  pad.takeKeys();
  return [
    el("p", { class: "aside" }, `Tap at ${Math.round(timeline.bpm)} bpm, whenever you are ready.`),
    pad.node,
    el("div", { class: "row" }, button("Check", check, { class: "primary" }), button("Start again", restart),
      question.guided ? button("Hear it", demonstrate) : hint),
  ];
}

function typeControls(beats, typed, send, hint) {
  const field = el("input", {
    type: "text",
    maxlength: 500,
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": "Your answer",
    "aria-describedby": "task prompt",
  });
  field.value = typed;
  const submit = (event) => {
    event.preventDefault();
    if (field.value.trim()) send({ text: field.value });
  };
  return el("form", { submit },
    el("div", { class: "row" }, field), beatKeys(beats, field),
    el("div", { class: "row" }, el("button", { class: "primary" }, "Check"), hint));
}

function showVerdict(round, question, state) {
  const { verdict } = state;
  leaveRound();
  byId("round-progress").value = state.asked;
  const next = button("Next", () => showQuestion(round, state), { class: "primary", "aria-describedby": "verdict" });
  fill(box,
    el("div", { id: "verdict" },
      el("p", { class: `verdict ${verdict.right ? "right" : ""}` }, verdict.right ? "Right." : "Not quite."),
      el("p", { class: "prompt" }, question.tapped ? question.prompt : verdict.answer),
      el("ul", { class: "notes" }, verdict.remarks.map((remark) => el("li", {}, remark)))),
    lanes(verdict.target, verdict.marks),
    verdict.marks.length > 0 && el("p", { class: "aside" }, "Rings are the target, dots your taps, and crosses your slips."),
    el("div", { class: "row" }, next, button("Hear it", () => player.play(verdict.target, () => {}))));
  next.focus();
}

function showResult(round, state) {
  const outcome = state.passed ? "The lesson is passed." : state.pass_mark ? `${state.pass_mark} would pass the lesson.` : "";
  const done = button("Done", round.finish, { class: "primary", "aria-describedby": "verdict" });
  fill(box, el("p", { id: "verdict", class: "prompt" }, `${state.right} of ${state.count} right. ${outcome}`), done);
  done.focus();
}
