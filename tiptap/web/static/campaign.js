// The words that this visitor adds to the table's: the crew's dialect, and a glossary file.
// The file stays here, to be sent again if Python has forgotten it.
import { api, codeOf, remembered, rememberedObject, request } from "./api.js";
/** @import { Coined, Replies } from "./replies.js" */

/**
 * `unsaved` tells that the file holds coined words and has not been downloaded since.
 * `aside` holds the files that could not be used. Each is kept until it is discarded or used again.
 * @typedef {{name: string, data: string}} GlossaryFile
 * @typedef {{crew: boolean, id: string | null, file: GlossaryFile | null, unsaved: boolean, aside: GlossaryFile[]}} Choice
 * @typedef {{crew: boolean, glossary: string | null}} Words
 */

/** @type {Choice} */
let chosen = { crew: false, id: null, file: null, unsaved: false, aside: [] };
// Requests wait for a change that is under way, so that none is made with the old words.
let settled = Promise.resolve();
let used = false;

/** Whether any request has been made with the words yet. Until then, a change makes nothing stale. */
export const wordsWereUsed = () => used;

/** Resolves once no change of words is under way. */
export const wordsSettled = () => settled;

export const choice = () => chosen;
const remember = () => remembered("words", JSON.stringify(chosen));

/** @returns {Partial<Choice> & Pick<Choice, "aside">} */
export function rememberedChoice() {
  const kept = /** @type {Partial<Choice>} */ (rememberedObject("words"));
  // Earlier releases kept one file there, or null.
  return { ...kept, aside: [kept.aside ?? []].flat() };
}

/** Whether the chosen file was saved in the browser, which fails if storage is refused or full. */
export const fileIsRemembered = () => rememberedChoice().id === chosen.id;

/** @type {<T>(choice: Choice, call: (words: Words) => Promise<T>) => Promise<T>} */
async function send({ crew, id, file }, call) {
  try {
    return await call({ crew, glossary: id });
  } catch (error) {
    if (codeOf(error) !== "glossary-gone") throw error;
    return call({ crew, glossary: (await api("glossary", { ...file, crew })).id });
  }
}

/** @type {(words: Words, rest?: Record<string, string>) => URLSearchParams} */
const query = ({ crew, glossary }, rest) => new URLSearchParams({ ...rest, ...(crew && { crew: "true" }), ...(glossary && { glossary }) });

/** @type {<T>(call: (words: Words) => Promise<T>) => Promise<T>} */
const withWords = (call) =>
  settled.then(() => {
    used = true;
    return send(chosen, call);
  });

/** @type {<Route extends keyof Replies>(route: Route, fields?: Record<string, string>) => Promise<Replies[Route]>} */
export const get = (route, fields) => withWords((words) => api(route, undefined, query(words, fields)));

/** @type {<Route extends keyof Replies>(route: Route, fields: object) => Promise<Replies[Route]>} */
export const post = (route, fields) => withWords((words) => api(route, { ...fields, ...words }));

/** @type {(route: string, fields: object) => Promise<Response>} */
export const postForFile = (route, fields) => withWords((words) => request(route, { ...fields, ...words }));

/**
 * Changes the words in use. The new choice holds only once Python has accepted it.
 * @param {(old: Choice) => Partial<Choice> | Promise<Partial<Choice>>} make
 */
export function change(make, { keep = true } = {}) {
  const done = settled.then(async () => {
    const wanted = { ...chosen, ...(await make(chosen)) };
    const summary = await send(wanted, (words) => api("campaign", undefined, query(words)));
    chosen = wanted;
    if (keep) remember();
    dispatchEvent(new CustomEvent("wordschanged", { detail: { ...summary, restored: !keep } }));
  });
  settled = done.catch(() => {});
  return done;
}

export function markSaved() {
  chosen = { ...chosen, unsaved: false };
  remember();
}

/** @param {() => Promise<GlossaryFile>} read */
export const upload = (read) =>
  change(async ({ crew, aside }) => {
    const file = await read();
    return { file, unsaved: false, aside: aside.filter(({ data }) => data !== file.data), id: (await api("glossary", { ...file, crew })).id };
  });

/** @type {(fields: object) => Promise<Coined>} */
export async function coin(fields) {
  const made = post("coin", fields);
  await change(async () => {
    const { id, name, data } = await made;
    return { id, unsaved: true, file: { name, data } };
  });
  return made;
}
