// The words that this visitor adds to the server's: the crew's dialect, and a glossary file.
// The file stays here, to be sent again if the server has forgotten it.
import { api, remembered, request } from "./api.js";

// `unsaved` tells that the file holds coined words and has not been downloaded since.
let chosen = { crew: false, id: null, file: null, unsaved: false };
// Requests wait for a change that is under way, so that none is made with the old words.
let settled = Promise.resolve();

export const choice = () => chosen;
const remember = () => remembered("words", JSON.stringify(chosen));

async function send({ crew, id, file }, call) {
  try {
    return await call({ crew, glossary: id });
  } catch (error) {
    if (error.code !== "glossary-gone") throw error;
    return call({ crew, glossary: (await api("glossary", { ...file, crew })).id });
  }
}

const query = ({ crew, glossary }, rest) => new URLSearchParams({ ...rest, ...(crew && { crew }), ...(glossary && { glossary }) });
const withWords = (call) => settled.then(() => send(chosen, call));

export const get = (route, fields) => withWords((words) => api(`${route}?${query(words, fields)}`));
export const post = (route, fields) => withWords((words) => api(route, { ...fields, ...words }));
export const postForFile = (route, fields) => withWords((words) => request(`/api/${route}`, { ...fields, ...words }));

// `make` gives the new choice from the old. It holds only once the server has accepted it.
export function change(make) {
  const done = settled.then(async () => {
    const wanted = { ...chosen, ...(await make(chosen)) };
    const summary = await send(wanted, (words) => api(`campaign?${query(words)}`));
    chosen = wanted;
    dispatchEvent(new CustomEvent("wordschanged", { detail: summary }));
  });
  settled = done.catch(() => {});
  return done;
}

export async function changeAndRemember(make) {
  await change(make);
  remember();
}

export function markSaved() {
  chosen = { ...chosen, unsaved: false };
  remember();
}

export function rememberedChoice() {
  try {
    return JSON.parse(remembered("words")) ?? {};
  } catch {
    return {};
  }
}

export const upload = (read) =>
  changeAndRemember(async ({ crew }) => {
    const file = await read();
    return { file, unsaved: false, id: (await api("glossary", { ...file, crew })).id };
  });

export async function coin(fields) {
  let made;
  await changeAndRemember(async (old) => {
    made = await send(old, (words) => api("coin", { ...fields, ...words }));
    return { id: made.id, unsaved: true, file: { name: made.name, data: made.data } };
  });
  return made;
}
