// Exports and imports a learner's progress, as the file that `tiptap practice` uses.
import { api, messageOf, request } from "./api.js";
import { byId, fill, inputById } from "./dom.js";
import { learner, withName } from "./learner.js";
import { base64, save } from "./takeaway.js";

/** @param {() => void} imported */
export function setUpProgressFile(imported) {
  const picker = inputById("progress-import");
  const say = (/** @type {string} */ text) => fill(byId("progress-file"), text);

  byId("progress-export").addEventListener("click", () => withName(async () => {
    const reply = await request(`progress/file?${new URLSearchParams({ profile: learner() })}`);
    save(await reply.blob(), `progress-${learner().toLowerCase()}.sqlite3`);
  }));

  /** @param {object} fields */
  const bringIn = (fields) =>
    api("progress/file", fields).catch((error) => {
      if (error.code !== "has-progress") throw error;
      const replace = confirm(`${error.message}. Replace them? To keep both, cancel and type another name first.`);
      return replace ? api("progress/file", { ...fields, replace }) : null;
    });

  /** @param {File} file */
  async function importFile(file) {
    try {
      const done = await bringIn({ profile: learner(), name: file.name, data: await base64(file) });
      say(done ? `Imported ${done.answers} answers from ${file.name}.` : "Nothing was imported.");
      imported();
    } catch (error) {
      say(`${messageOf(error)}. Your progress is unchanged.`);
    }
  }

  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) withName(() => importFile(file));
  });
}
