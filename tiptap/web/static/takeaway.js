// Copying and downloading a message.
import { api, toast } from "./api.js";
import { post, postForFile } from "./campaign.js";
import { el } from "./dom.js";
import { MADE_HERE } from "./made-here.js";
import { onSite } from "./transport.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {string} text */
export async function copy(text, done = "Copied") {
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
  toast(done);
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

/** The page's address for other people. At a table, the game master's own admits nobody else. */
async function sharedAddress() {
  const atTable = !onSite && (await api("health")).role === "master";
  return atTable ? (await api("table/links")).links[0] : location.href;
}

/** @param {object} fields */
export async function copyLink(fields) {
  const [{ fragment }, address] = await Promise.all([post("link", fields), sharedAddress()]);
  const link = new URL(fragment, address);
  await copy(link.href, LOOPBACK.test(link.hostname) ? "Copied, but it opens only on this computer. For players, publish the page or serve it with --host." : undefined);
}

/** @type {(file: Blob) => Promise<string>} */
export const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
