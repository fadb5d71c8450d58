// When the Learn view changes under a finger, the second half of a double press must not act on what has just appeared.
import { byId } from "./dom.js";

const DOUBLE_PRESS_MS = 500;
const view = byId("view-learn");
const settling = () => view.classList.contains("settling");
let timer = 0;

export function settle() {
  view.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => view.classList.remove("settling"), DOUBLE_PRESS_MS);
}

// While the view is settling its children ignore the pointer, so a press lands on the view itself
// and would take the focus away.
view.addEventListener("mousedown", (event) => settling() && event.preventDefault());
view.addEventListener("keydown", (event) => {
  const presses = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  if (presses && (settling() || event.repeat)) event.preventDefault();
});
