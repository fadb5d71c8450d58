// The bar above every view: the crew's switch, and the visitor's glossary file.
import { codeOf, storageKey } from "./api.js";
import { change, choice, fileIsRemembered, markSaved, rememberedChoice, upload } from "./campaign.js";
import { button, byId, el, fill, inputById } from "./dom.js";
import { base64, save } from "./takeaway.js";
/** @import { GlossaryFile } from "./campaign.js" */

const crew = inputById("crew");
const picker = inputById("glossary");
/** @param {number} entries */
const count = (entries) => `${entries} ${entries === 1 ? "word" : "words"}`;

/** @param {Promise<void>} done */
function explain(done, outcome = "The words in use are unchanged.") {
  return done.catch((error) => {
    if (codeOf(error) !== "offline") fill(byId("glossary-error"), `${error.message}\n${outcome}`);
    crew.checked = crew.disabled || choice().crew;
  });
}

/** @param {boolean} on */
export const setCrew = (on) => explain(change(() => ({ crew: on })));

/** @param {{name: string, data: string}} file */
const download = ({ name, data }) => save(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]), name);

export function downloadGlossary() {
  const { file } = choice();
  if (!file) return;
  download(file);
  markSaved();
}

const mayDropFile = () => !choice().unsaved || confirm("You have not downloaded the words that you coined. Go on, and lose them?");

function remove() {
  if (!mayDropFile()) return;
  picker.focus();
  explain(change(() => ({ id: null, file: null, unsaved: false })));
}

/** @type {(file: GlossaryFile, every: GlossaryFile[], nameInUse?: string) => HTMLElement[]} */
function asideNotice(file, every, nameInUse) {
  const namesakes = every.filter(({ name }) => name === file.name);
  const called = namesakes.length > 1 || file.name === nameInUse ? `${file.name} (old copy ${namesakes.indexOf(file) + 1})` : file.name;
  const discard = () => explain(change(({ aside }) => ({ aside: aside.filter(({ data }) => data !== file.data) })));
  return [
    el("span", {}, `${called} is not in use, since it clashes with this table's words. Mend it, and load it again.`),
    button("Download it", () => download(file), { class: "quiet" }),
    button("Discard it", () => confirm(`Discard ${called}?`) && discard(), { class: "quiet" }),
  ];
}

addEventListener("wordschanged", ({ detail: { served, uploaded, warnings, crew_served: always } }) => {
  const { file, aside } = choice();
  crew.checked = always || choice().crew;
  crew.disabled = always;
  fill(byId("glossary-error"));
  fill(byId("glossary-state"),
    served > 0 && el("span", {}, `This table has ${count(served)} of its own.`),
    file && [
      el("span", {}, uploaded > 0 ? `Using ${count(uploaded)} from ${file.name}.` : `Every word of ${file.name} is in use here already.`,
        !fileIsRemembered() && " This browser cannot store it, so a reload will drop it."),
      button("Download", downloadGlossary, { class: "quiet" }),
      button("Remove", remove, { class: "quiet" }),
    ],
    warnings.map((warning) => el("span", {}, `${warning}.`)),
    aside.map((each) => asideNotice(each, aside, file?.name)));
});

crew.addEventListener("change", () => setCrew(crew.checked));
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  if (mayDropFile()) await explain(upload(async () => ({ name: file.name, data: await base64(file) })));
  // Choosing the same file again, once it is mended, must count as a change.
  picker.value = "";
});

async function restore() {
  crew.checked = Boolean(rememberedChoice().crew);
  try {
    await change(rememberedChoice, { keep: false });
  } catch (error) {
    if (codeOf(error) === "offline") return addEventListener("reconnected", restore, { once: true });
    // The words from the last visit may clash with the table's words now. If going without the
    // crew's is not enough, the file is set aside and not discarded.
    const kept = rememberedChoice();
    const without = { ...kept, id: null, file: null, unsaved: false, aside: [...kept.aside, ...(kept.file ? [kept.file] : [])] };
    await change(() => ({ ...kept, crew: false }))
      .catch(() => change(() => without))
      .catch(() => change(() => ({ ...without, crew: false })));
    const outcome = choice().file ? "The crew's dialect is switched off." : "The words from your last visit are not in use.";
    explain(Promise.reject(error), outcome);
  }
}

// When another tab changes the words, this tab follows. Otherwise its next change would undo the
// other tab's.
addEventListener("storage", ({ key }) => key === storageKey("words") && restore());
addEventListener("pageshow", ({ persisted }) => persisted && restore());
restore();
