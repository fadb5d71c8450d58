// What is typed in the Translate view, with its settings. It outlasts a reload, and a text that
// the page has replaced can be brought back.
import { remembered, rememberedObject } from "./api.js";
import { byId, inputById } from "./dom.js";

/** @typedef {{text: string, criminal: boolean, source: string}} Draft */

export const message = byId("message", HTMLTextAreaElement);
const criminal = inputById("criminal");
const source = byId("source", HTMLSelectElement);
const undoButton = byId("undo");
/** The drafts that the page has replaced since the last keystroke. @type {Draft[]} */
let replaced = [];

/** @returns {Draft} */
export const draft = () => ({ text: message.value, criminal: criminal.checked, source: source.value });

/** @param {Partial<Draft>} changes */
function fillIn(changes) {
  ({ text: message.value, criminal: criminal.checked, source: source.value } = { ...draft(), ...changes });
}

function changed() {
  remembered("draft", JSON.stringify(draft()));
  undoButton.hidden = !replaced.length;
  dispatchEvent(new Event("draftchanged"));
}

/** @param {Partial<Draft>} changes */
export function replaceDraft(changes) {
  if (message.value.trim()) replaced.push(draft());
  fillIn(changes);
  changed();
}

/**
 * Replaces the draft for a button that disappears with its note. The focus moves to Undo, since
 * focus in the text would bring up a phone's keyboard.
 * @param {Partial<Draft>} changes
 */
export function mendDraft(changes) {
  replaceDraft(changes);
  undoButton.focus({ preventScroll: true });
}

function undo() {
  fillIn(replaced.pop() ?? {});
  changed();
  if (undoButton.hidden) message.focus();
}

function edited() {
  // The replaced drafts are dropped, since undoing now would throw away what has been typed since.
  replaced = [];
  changed();
}

message.addEventListener("input", edited);
source.addEventListener("change", edited);
criminal.addEventListener("change", edited);
undoButton.addEventListener("click", undo);
byId("view-translate").addEventListener("keydown", (event) => {
  if (!(replaced.length && (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey)) return;
  event.preventDefault();
  undo();
});

// On a slow connection, someone may have begun to type before this script arrived.
if (!message.value) fillIn(rememberedObject("draft"));
remembered("draft", JSON.stringify(draft()));
