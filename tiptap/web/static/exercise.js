// One round of the Learn view: a question, its verdict, and at last the result.
import { api, player } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { lanes } from "./lanes.js";
import { Pad } from "./pad.js";
import { beatKeys, loadPalette } from "./palette.js";
import { Feet } from "./stage.js";

const QUIET_BEATS = 2.5;
const box = byId("exercise");
let timer;
let pad = null;

export function resumeRound() {
  pad?.takeKeys();
}

export function leaveRound() {
  clearTimeout(timer);
  player.stop();
  fill(box);
}

// `round` has the round's `id`, and `finish` for when it is over.
export async function showQuestion(round, state) {
  const { beats } = await loadPalette();
  leaveRound();
  Object.assign(byId("round-progress"), { max: state.count, value: state.asked });
  const { question } = state;
  if (!question) return showResult(round, state);
  const call = (action, body) =>
    api(`rounds/${round.id}/${action}`, body).catch((error) => {
      if (error.code === "round-gone") round.finish();
      throw error;
    });
  const send = async (answer) => {
    clearTimeout(timer);
    showVerdict(round, question, await call("answer", { number: question.number, ...answer }));
  };
  const hint = button("Hint", async () => showQuestion(round, await call("hint", {})), { class: "quiet" });
  const opening = question.new_word ? "A new word. " : question.is_goal ? "The lesson's message. " : "";
  const heading = el("h2", { tabindex: -1 }, `${question.number} of ${state.count} · ${opening}${question.task}`);
  fill(box,
    heading,
    question.prompt && el("p", { class: "prompt" }, question.prompt),
    question.spoken && el("p", { class: "unseen" }, question.spoken),
    question.by_ear && earControls(question.timeline),
    question.tapped && question.guided
      ? lanes(question.timeline)
      : el("ul", { class: "notes" }, question.hints.map(hintItem)),
    question.tapped ? tapControls(question, send, hint) : typeControls(beats, send, hint));
  (box.querySelector("input") ?? heading).focus();
}

const hintItem = ({ meaning, taps, whole, spoken }) =>
  el("li", {}, `${meaning} ${whole ? "is" : "begins"} `, el("span", { role: "img", "aria-label": spoken }, taps));

function earControls(timeline) {
  const feet = new Feet();
  const listen = () => player.play(timeline, (beat) => feet.show(timeline, beat));
  const shown = el("details", {}, el("summary", {}, "I can't hear it"), lanes(timeline));
  listen();
  return [feet.node, button("Play it again", listen), shown];
}

function tapControls(question, send, hint) {
  const { timeline } = question;
  const check = () => pad.recorded.length > 0 && send({ taps: pad.taps });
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

function typeControls(beats, send, hint) {
  const field = el("input", { type: "text", "aria-label": "Your answer", maxlength: 500, autocapitalize: "off", autocomplete: "off" });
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
