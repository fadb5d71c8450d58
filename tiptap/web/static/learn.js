// The Learn view: whose course is shown, and starting, resuming and leaving a round.
import { codeOf, latestOnly, messageOf, player } from "./api.js";
import { get, post } from "./campaign.js";
import { showCourse } from "./course.js";
import { byId, el, fill } from "./dom.js";
import { leaveRound, resumeRound, showExercise, showQuestion } from "./exercise.js";
import { learner, setUpName, showNameProblem, withName } from "./learner.js";
import { setUpProgressFile } from "./progress-file.js";
import { showScenes } from "./scenes.js";
import { settle } from "./settle.js";
/** @import { Mode, OpenRound } from "./replies.js" */

/** @typedef {{lesson?: number, kind?: string, count?: number, mode?: Mode}} RoundChoice */

const DRILL_LENGTH = 10;
/** @type {OpenRound | null} */
let open = null;

const loadCourse = latestOnly(async () => {
  const profile = learner();
  let problem = "";
  try {
    if (profile) return { own: true, problem, progress: await get("progress", { profile }) };
  } catch (error) {
    if (codeOf(error) === "offline") throw error;
    problem = messageOf(error);
  }
  // The lessons are the same for everyone, so they show without a usable name too.
  return { own: false, problem, progress: await get("progress") };
});

async function refresh() {
  const loaded = await loadCourse().catch((error) => {
    // Clear the progress that is shown, or the previous learner's would seem to be this one's.
    fill(byId("progress"), el("p", { role: "status" }, error.message));
  });
  if (!loaded) return;
  const { own, problem, progress } = loaded;
  if (learner()) showNameProblem(problem);
  byId("unnamed-progress").hidden = own || !progress.answers;
  showCourse(progress, own ? progress : null, (lesson) => begin({ lesson }));
  if (own) await offerUnfinished();
  else byId("carry-on").hidden = true;
}

const unfinished = async () => (learner() ? (await get("rounds/current", { profile: learner() })).round : null);
const lookForUnfinished = latestOnly(async () => ({ round: await unfinished() }));

// A half-typed name may match another learner's, so an unfinished round is offered and not opened.
async function offerUnfinished() {
  const found = await lookForUnfinished();
  if (found) fill(byId("carry-on"), found.round && `Carry on with ${found.round.heading}`).hidden = !found.round;
}

// If a round is begun while another is being resumed, the later request wins.
const fetchRound = latestOnly((/** @type {() => Promise<OpenRound | null>} */ ask) => ask());

async function resume() {
  // An error is ignored here, since loading the progress will meet the same one and show it.
  const round = await fetchRound(unfinished).catch(() => null);
  if (round) enter(round, round.mode === "lesson" && round.asked === 0);
}

/** @param {RoundChoice} choice */
const begin = (choice) => withName(async () => {
  player.sound.wake();
  const round = await fetchRound(() => post("rounds", { profile: learner(), ...choice }));
  if (round) enter(round, !choice.kind && round.mode !== "review");
});

/**
 * @param {OpenRound} round
 * @param {boolean} opening whether its text is to be read first
 */
function enter(round, opening) {
  open = round;
  fill(byId("round-title"), round.heading);
  fill(byId("round-text"), round.text.split("\n\n").map((paragraph) => el("p", {}, paragraph)));
  Object.assign(byId("round-notes"), { open: opening, hidden: !round.text });
  byId("course").hidden = true;
  byId("round").hidden = false;
  if (opening) {
    scrollTo(0, 0);
    byId("round-title").focus();
  }
  showQuestion({ id: round.id, mode: round.mode, finish, reload }, round, { opening });
}

function close() {
  open = null;
  leaveRound();
  settle();
  byId("round").hidden = true;
  byId("course").hidden = false;
  byId("learn-title").focus();
}

function finish() {
  close();
  refresh();
}

function reload() {
  close();
  show();
}

async function leave() {
  const left = open && post(`rounds/${open.id}/leave`, {});
  close();
  try {
    await left;
  } catch (error) {
    if (codeOf(error) !== "round-gone") throw error;
  } finally {
    refresh();
  }
}

export function show() {
  if (open) return resumeRound();
  showScenes(byId("scenes"));
  resume();
  refresh();
}

setUpName(refresh);
setUpProgressFile(refresh);
byId("drill").addEventListener("click", () => begin({ kind: byId("drill-kind", HTMLSelectElement).value, count: DRILL_LENGTH }));
byId("review").addEventListener("click", () => begin({ mode: "review" }));
byId("final-test").addEventListener("click", () => begin({ mode: "test" }));
byId("carry-on").addEventListener("click", resume);
byId("to-exercise").addEventListener("click", () => {
  byId("round-notes", HTMLDetailsElement).open = false;
  showExercise();
});
byId("leave").addEventListener("click", leave);
