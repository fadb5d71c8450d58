// The notes on a message: highlights in the text, and a list with a button for each fix.
import { button, byId, el, fill } from "./dom.js";
import { mendDraft, message } from "./draft.js";
import { setCrew } from "./glossary.js";
/** @import { Draft } from "./draft.js" */
/** @import { Fix, Note, Severity, Translation } from "./replies.js" */

/** The button for each `setting` that a note may name. @type {Record<string, [string, Partial<Draft>]>} */
const SETTINGS = {
  criminal: ["Turn on “Thieves' money”", { criminal: true }],
  "from-gloss": ["Read as gloss", { source: "gloss" }],
};
const FIX_VERBS = { use: "Use ", remove: "Remove " };
// Where marks overlap, the later kind shows.
const MARK_KINDS = ["info", "warning", "error", "linked"];

/** @param {{start: number, end: number, severity: Severity | "linked"}[]} spans */
export function drawMarks(spans) {
  // Spans count code points and not UTF-16 units, so the text is split into code points.
  const chars = [...message.value];
  const edges = [...new Set([0, chars.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const parts = edges.slice(1).map((end, index) => {
    const start = edges[index];
    const text = chars.slice(start, end).join("");
    const kind = MARK_KINDS.findLast((each) => spans.some((span) => span.severity === each && span.start <= start && end <= span.end));
    return kind ? el("mark", { class: kind }, text) : text;
  });
  fill(byId("marks"), parts, "\n");
}

/** @param {Fix} fix */
const fixButton = ({ action, label, text }) =>
  button([FIX_VERBS[action], el("span", { class: "taps" }, label)], () => mendDraft({ text }));

/** @param {Note} note */
function noteItem(note) {
  const setting = note.setting && SETTINGS[note.setting];
  return el("li", { class: note.severity },
    el("div", {}, note.message, note.basis && el("span", { class: "aside" }, ` (${note.basis})`)),
    note.fixes.map(fixButton),
    setting && button(setting[0], () => mendDraft(setting[1])));
}

function turnCrewOn() {
  // This button disappears with the refusal, so the focus is moved first.
  message.focus();
  setCrew(true);
}

/** @param {Translation | null} typed */
export function drawNotes(typed) {
  drawMarks(typed?.notes ?? []);
  fill(byId("notes"), typed && [
    typed.notes.map(noteItem),
    typed.crew_can_say && el("li", {}, button("Turn on the crew's dialect", turnCrewOn)),
    typed.more_notes > 0 && el("li", {}, `And ${typed.more_notes} more.`),
  ]);
}
