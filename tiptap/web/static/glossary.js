// The bar above every view: the crew's switch, and the visitor's glossary file.
import { change, changeAndRemember, choice, markSaved, rememberedChoice, upload } from "./campaign.js";
import { button, byId, el, fill } from "./dom.js";
import { save } from "./takeaway.js";

const crew = byId("crew");
const picker = byId("glossary");
const count = (entries) => `${entries} ${entries === 1 ? "word" : "words"}`;

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

function explain(done, outcome = "The words in use are unchanged.") {
  return done.catch((error) => {
    if (error.code !== "offline") fill(byId("glossary-error"), `${error.message}\n${outcome}`);
    crew.checked = crew.disabled || choice().crew;
  });
}

export const setCrew = (on) => explain(changeAndRemember(() => ({ crew: on })));

export function downloadGlossary() {
  const { name, data } = choice().file;
  save(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]), name);
  markSaved();
}

const mayDropFile = () => !choice().unsaved || confirm("You have not downloaded the words that you coined. Go on, and lose them?");

function remove() {
  if (!mayDropFile()) return;
  picker.focus();
  explain(changeAndRemember(() => ({ id: null, file: null, unsaved: false })));
}

addEventListener("wordschanged", ({ detail: { served, uploaded, crew_served: always } }) => {
  const { file } = choice();
  crew.checked = always || choice().crew;
  crew.disabled = always;
  fill(byId("glossary-error"));
  fill(byId("glossary-state"),
    served > 0 && el("span", {}, `This table has ${count(served)} of its own.`),
    file && [
      el("span", {}, `Using ${count(uploaded)} from ${file.name}.`),
      button("Download", downloadGlossary, { class: "quiet" }),
      button("Remove", remove, { class: "quiet" }),
    ]);
});

crew.addEventListener("change", () => setCrew(crew.checked));
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  if (mayDropFile()) await explain(upload(async () => ({ name: file.name, data: await base64(file) })));
  // Choosing the same file again, once it is mended, must count as a change.
  picker.value = "";
});

// Last time's words may clash with what the server has now.
change(rememberedChoice).catch((error) =>
  explain(change(() => ({})).then(() => Promise.reject(error)), "The words from your last visit are not in use."));
