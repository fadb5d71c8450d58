// The uploaded glossary. Its file stays here, to be sent again if the server has forgotten it.
import { api } from "./api.js";
import { button, byId, fill } from "./dom.js";

let current = null;

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

export async function translateWithGlossary(fields) {
  const send = () => api("translate", { ...fields, glossary: current?.id });
  try {
    return await send();
  } catch (error) {
    if (error.code !== "glossary-gone") throw error;
    if (current) await api("glossary", current.file);
    return send();
  }
}

export function setUpGlossary(changed) {
  const state = byId("glossary-state");
  byId("glossary").addEventListener("change", async ({ target }) => {
    const [chosen] = target.files;
    if (!chosen) return;
    try {
      const file = { name: chosen.name, data: await base64(chosen) };
      const { id, entries } = await api("glossary", file);
      current = { id, file };
      const remove = () => {
        current = null;
        fill(state);
        target.focus();
        changed();
      };
      fill(state, `Using ${entries} ${entries === 1 ? "word" : "words"} from ${chosen.name}. `, button("Remove", remove, { class: "quiet" }));
    } catch (error) {
      current = null;
      fill(state, `No glossary is in use. ${error.message}`);
    }
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = "";
    changed();
  });
}
