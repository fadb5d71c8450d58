// One scene as it is played. It is a dialog, so that a small phone gives it the whole screen.
import { messageOf, player } from "./api.js";
import { post } from "./campaign.js";
import { button, el, fill, glyphs } from "./dom.js";
import { lanes } from "./lanes.js";
import { Pad } from "./pad.js";
/** @import { Played, SceneStep } from "./scene-replies.js" */

/** @typedef {{name: string, data?: string, bpm?: number}} Source A shipped scene's name, or a file's name and base64. */

let timer = 0;
// Whether rhythms are drawn. It lasts from step to step, since someone who cannot hear one message
// cannot hear the next.
let drawn = false;

function hush() {
  clearTimeout(timer);
  player.stop();
}

/**
 * @param {HTMLDialogElement} stage
 * @param {Source} source
 * @param {Played} opening
 */
export function playScene(stage, source, opening) {
  const leave = () => stage.close();
  stage.onclose = () => {
    hush();
    if (!stage.open) fill(stage);
  };
  // The browser's Back button hides the view, and a hidden dialog that stayed open would block the
  // whole page.
  addEventListener("hashchange", leave, { once: true });

  /** @param {Played} played */
  function show({ title, turn, step }) {
    hush();
    const story = el("div", { class: "scene-story", tabindex: -1 },
      turn && el("p", { class: "scene-told" }, turn.told),
      step.story.split("\n\n").map((paragraph) => el("p", {}, paragraph)));
    const again = button("Play it from the start", () => show(opening), { class: "primary" });
    fill(stage,
      el("div", { class: "scene-top" }, el("h2", { id: "scene-title" }, title), button("Leave", leave, { class: "quiet" })),
      el("div", { class: "scene-page" }, story, step.heard && earControls(step.heard)),
      step.ending
        ? el("div", {}, el("p", { class: "scene-question" }, `The end: a ${step.ending} one.`), again)
        : answerControls(step, (answer) => post("scenes/play", { ...source, step: step.name, ...answer }), show));
    story.focus();
  }

  if (!stage.open) stage.showModal();
  show(opening);
}

/** @param {NonNullable<SceneStep["heard"]>} heard */
function earControls({ timeline, meaning }) {
  const listen = () => player.play(timeline, () => {});
  const meant = el("p", { class: "scene-meaning", role: "status" });
  const rhythm = el("div", { class: "scene-rhythm", hidden: !drawn }, lanes(timeline));
  const explain = () => fill(meant, `It meant: ${meaning}`).scrollIntoView({ block: "nearest" });
  const draw = button("I can't hear it", () => {
    drawn = !drawn;
    rhythm.hidden = !drawn;
    draw.ariaExpanded = String(drawn);
    rhythm.scrollIntoView({ block: "nearest" });
  }, { "aria-expanded": String(drawn) });
  listen();
  return [el("div", { class: "scene-buttons" }, button("Hear it again", listen), draw, button("Meaning", explain)), rhythm, meant];
}

/**
 * @param {SceneStep} step
 * @param {(answer: object) => Promise<Played>} ask
 * @param {(played: Played) => void} show
 */
function answerControls(step, ask, show) {
  const reaction = el("p", { class: "scene-reaction", role: "status" });
  let waiting = false;

  /** @param {object} answer */
  async function send(answer) {
    if (waiting) return;
    waiting = true;
    hush();
    try {
      const played = await ask(answer);
      if (!reaction.isConnected) return;
      if (played.turn?.listed) return show(played);
      fill(reaction, played.turn?.told);
    } catch (error) {
      // The error is shown here, because the dialog covers the page's own banners.
      fill(reaction, messageOf(error));
    } finally {
      waiting = false;
      pad.clear();
      // The reaction's text shrinks the story's box, so scroll to keep the message to be answered
      // in view.
      if (reaction.isConnected) controls.previousElementSibling?.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
  }
  const sendTaps = () => pad.recorded.length > 0 && send(pad.presses);
  const restart = () => {
    clearTimeout(timer);
    pad.clear();
  };
  /** @type {Pad} */
  const pad = new Pad(() => {
    hush();
    if (pad.recorded.length + 1 >= step.fewest_taps) timer = setTimeout(sendTaps, step.quiet_seconds * 1000);
  });
  pad.ended = sendTaps;
  pad.takeKeys();

  /** @type {(answer: SceneStep["answers"][number], index: number) => HTMLElement} */
  const choice = ({ english, taps, spoken }, index) =>
    // The second click of a double tap would answer the next question unread.
    el("li", {}, el("button", { type: "button", click: (event) => /** @type {UIEvent} */ (event).detail < 2 && send({ pick: index + 1 }) },
      el("span", {}, english), glyphs(taps, spoken)));
  const controls = el("div", {},
    el("p", { class: "scene-question" }, step.question),
    el("ul", { class: "scene-answers" }, step.answers.map(choice)),
    reaction,
    pad.node,
    el("div", { class: "scene-buttons" }, button("Send my taps", sendTaps, { class: "primary" }), button("Start again", restart)));
  return controls;
}
