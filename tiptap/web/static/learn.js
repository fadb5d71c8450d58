// The Learn view: the course, saved progress, and starting a round.
import { latestOnly, player, remembered } from "./api.js";
import { get, post } from "./campaign.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { leaveRound, resumeRound, showQuestion } from "./exercise.js";
import { notCanon } from "./marks.js";

const DRILL_LENGTH = 10;
const profile = byId("profile");
const learner = () => profile.value.trim() || profile.defaultValue;
const loadProgress = latestOnly(() => get("progress", { profile: learner() }));
const startRound = latestOnly((choice) => post("rounds", { profile: learner(), ...choice }));

async function begin(choice) {
  player.sound.wake();
  const state = await startRound(choice);
  if (!state) return;
  fill(byId("round-title"), `Lesson ${state.lesson}: ${state.title}`);
  fill(byId("round-text"), state.text.split("\n\n").map((paragraph) => el("p", {}, paragraph)));
  byId("round-notes").open = !choice.kind;
  byId("course").hidden = true;
  byId("round").hidden = false;
  showQuestion({ id: state.id, finish }, state);
}

function finish() {
  leaveRound();
  byId("round").hidden = true;
  byId("course").hidden = false;
  byId("learn-title").focus();
  show();
}

function lessonTile(lesson, progress) {
  const passed = progress.passed.includes(lesson.number);
  const next = !passed && lesson.number === progress.lesson;
  return el("li", {}, button([
    el("span", { class: "aside" }, `Lesson ${lesson.number}`, passed && " · passed", next && " · next"),
    el("strong", {}, lesson.title),
    !lesson.canon && notCanon(),
    glyphs(lesson.taps.join(" ")),
  ], () => begin({ lesson: lesson.number }), { class: next && "next" }));
}

const masteryItem = (word) =>
  el("li", {},
    el("span", {}, word.word, !word.canon && [" ", notCanon()], word.due_now && el("span", { class: "badge aside" }, "due")),
    el("progress", { value: word.mastery, "aria-label": `Mastery of ${word.word}` }));

export async function show() {
  resumeRound();
  const progress = await loadProgress().catch((error) => {
    // The last learner's progress must not pass for this one's.
    fill(byId("lessons"));
    fill(byId("progress"), el("p", { role: "status" }, error.message));
  });
  if (!progress) return;
  if (!byId("drill-kind").length) fill(byId("drill-kind"), progress.kinds.map((kind) => el("option", {}, kind)));
  fill(byId("lessons"), progress.lessons.map((lesson) => lessonTile(lesson, progress)));
  const confusions = progress.confusions.map((each) => `${each.word} for ${each.mistaken_for} (${each.times})`);
  fill(byId("progress"),
    el("p", {}, progress.answers ? `${progress.right} of ${progress.answers} answers right.` : "Nothing practised yet."),
    el("ul", { class: "plain mastery" }, progress.words.map(masteryItem)),
    confusions.length > 0 && el("p", { class: "aside" }, `Most often mistaken: ${confusions.join(", ")}.`));
}

profile.value = remembered("profile") ?? profile.value;
// A `change` would come on leaving the field, and replace the very lesson that is being pressed.
profile.addEventListener("input", () => {
  remembered("profile", learner());
  show();
});
byId("drill").addEventListener("click", () => begin({ kind: byId("drill-kind").value, count: DRILL_LENGTH }));
byId("leave").addEventListener("click", finish);
