// Copying and downloading a message.
import { toast } from "./api.js";
import { post, postForFile } from "./campaign.js";
import { el } from "./dom.js";
import { MADE_HERE } from "./made-here.js";
import { onSite } from "./transport.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A phone loads the page over plain HTTP, which has no clipboard API, so `execCommand` is used.
    const focused = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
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

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{format: string} & Record<string, unknown>} fields */
export async function download(fields) {
  const make = onSite && MADE_HERE[fields.format];
  const [{ name, warning }, file] = await Promise.all([
    post("export", { ...fields, describe: true }),
    make ? make(fields) : postForFile("export", fields).then((reply) => reply.blob()),
  ]);
  save(file, name);
  if (warning) toast(`Saved, but ${warning}.`);
}

/** @param {object} fields */
export const copyLink = async (fields) => copy(new URL((await post("link", fields)).fragment, location.href).href);

/** @type {(file: Blob) => Promise<string>} */
export const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
