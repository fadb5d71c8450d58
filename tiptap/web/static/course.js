// Draws the lessons and one learner's progress through them.
import { charts } from "./charts.js";
import { button, byId, el, fill, glyphs } from "./dom.js";
import { notCanon } from "./marks.js";
/** @import { Progress } from "./replies.js" */

/** @type {(lesson: Progress["lessons"][number], progress: Progress | null, begin: (lesson: number) => unknown) => HTMLElement} */
function lessonTile(lesson, progress, begin) {
  const passed = progress?.passed.includes(lesson.number);
  const next = !passed && !progress?.done && lesson.number === (progress?.lesson ?? 1);
  return el("li", {}, button([
    el("span", { class: "aside" }, `Lesson ${lesson.number}`, passed && " · passed", next && " · next"),
    el("strong", {}, lesson.title),
    !lesson.canon && notCanon(),
    glyphs(lesson.taps.join(" ")),
  ], () => begin(lesson.number), { class: next && "next" }));
}

/** @param {Progress["words"][number]} word */
const masteryItem = (word) =>
  el("li", {},
    el("span", {}, word.english, !word.canon && [" ", notCanon()], word.due_now && el("span", { class: "badge aside" }, "due")),
    el("progress", { value: word.mastery, "aria-label": `Mastery of ${word.english}` }));

/** @param {Progress} progress */
function record(progress) {
  const confusions = progress.confusions.map((each) => `${each.english.join(" for ")} (${each.times})`);
  return [
    el("p", {}, progress.answers ? `${progress.right} of ${progress.answers} answers right.` : "Nothing practised yet."),
    charts(progress),
    progress.words.length > 0 && el("h3", {}, "Mastery of each word"),
    el("ul", { class: "plain mastery" }, progress.words.map(masteryItem)),
    confusions.length > 0 && el("p", { class: "aside" }, `Most often mistaken: ${confusions.join(", ")}.`),
  ];
}

/**
 * @param {Pick<Progress, "lessons" | "kinds">} course
 * @param {Progress | null} progress is null while there is no usable name
 * @param {(lesson: number) => unknown} begin
 */
export function showCourse({ lessons, kinds }, progress, begin) {
  const drillKind = byId("drill-kind", HTMLSelectElement);
  if (!drillKind.length) fill(drillKind, kinds.map((kind) => el("option", {}, kind)));
  fill(byId("lessons"), lessons.map((lesson) => lessonTile(lesson, progress, begin)));
  fill(byId("review"), "Review", progress && progress.answers > 0 && ` (${progress.due} due)`);
  byId("review").classList.toggle("primary", Boolean(progress?.done));
  byId("course-done").hidden = !progress?.done;
  fill(byId("progress"), progress ? record(progress) : el("p", {}, "Your progress shows here once you have a name."));
}
