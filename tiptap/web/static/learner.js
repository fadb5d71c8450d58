// The name that progress is saved under. There is none until one is typed, so that phones do not share a record.
import { remembered } from "./api.js";
import { byId, fill, inputById } from "./dom.js";

const field = inputById("profile");
/**
 * The action that is waiting for a name to be typed.
 * @type {(() => unknown) | null}
 */
let waiting = null;

export const learner = () => field.value.trim();

export function showNameProblem(message = "") {
  fill(byId("name-problem"), message);
  field.setAttribute("aria-invalid", String(Boolean(message)));
}

/**
 * Asks for a name if there is none. Once it is entered, `action` goes ahead.
 * @param {() => unknown} action
 */
export function withName(action) {
  waiting = null;
  byId("name-go").hidden = true;
  if (learner()) return action();
  waiting = action;
  showNameProblem("Type your name first, so that your progress is your own.");
  byId("name-go").hidden = false;
  field.focus();
}

/** @param {() => void} changed */
export function setUpName(changed) {
  field.value = remembered("profile") ?? field.value;
  // This listens for `input` and not `change`, which would fire as a lesson is being pressed and
  // redraw that lesson under the finger.
  field.addEventListener("input", () => {
    remembered("profile", learner());
    showNameProblem();
    changed();
  });
  byId("name-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (waiting) withName(waiting);
  });
}
