// Copying and downloading a message.
import { request, toast } from "./api.js";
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

export async function download(fields) {
  const href = URL.createObjectURL(await (await request("/api/export", fields)).blob());
  el("a", { href, download: `tiptap.${fields.format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
