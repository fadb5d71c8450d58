// Copying and downloading a message.
import { toast } from "./api.js";
import { postForFile } from "./campaign.js";
import { el } from "./dom.js";

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A phone reaches us over plain HTTP, where only the old way is allowed.
    const focused = document.activeElement;
    const box = el("textarea", { class: "unseen", readonly: true }, text);
    focused.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused.focus();
    if (!copied) return toast(`Copy it by hand: ${text}`);
  }
  toast("Copied");
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const download = async (fields) => save(await (await postForFile("export", fields)).blob(), `tiptap.${fields.format}`);
