// Keeps Python's progress files in IndexedDB. Each piece of work runs inside one write
// transaction, which the browser gives to one tab at a time, so no tab undoes another's answer.

const FILES = "files";
// Two sites on one host are two campaigns, perhaps of different versions.
const DATABASE = `tiptap ${new URL("..", import.meta.url).pathname}`;

/** What storage held when this tab last looked. @type {Map<string, Uint8Array>} */
const lastStored = new Map();

/** @type {(a: Uint8Array | undefined, b: Uint8Array) => boolean} */
const same = (a, b) => a?.length === b.length && a.every((byte, index) => byte === b[index]);

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBDatabase} database
 * @param {any} disk Pyodide's file system
 * @param {string} folder
 * @param {() => void} work
 */
const transact = (database, disk, folder, work) =>
  new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    const reading = store.getAll();
    /** @type {{name: string, bytes: Uint8Array}[]} */
    let changed = [];
    reading.onsuccess = () => {
      // Only what another tab has changed is taken, so answers that could not be saved stay here.
      for (const { name, bytes } of reading.result) {
        if (!same(lastStored.get(name), bytes)) disk.writeFile(`${folder}/${name}`, bytes);
        lastStored.set(name, bytes);
      }
      try {
        work();
        changed = disk.readdir(folder)
          .filter((/** @type {string} */ name) => !name.startsWith("."))
          .map((/** @type {string} */ name) => ({ name, bytes: disk.readFile(`${folder}/${name}`) }));
        changed = changed.filter(({ name, bytes }) => !same(lastStored.get(name), bytes));
        for (const file of changed) store.put(file);
      } catch (error) {
        reject(error);
      }
    };
    transaction.oncomplete = () => resolve(changed.map(({ name, bytes }) => lastStored.set(name, bytes)));
    transaction.onabort = () => reject(transaction.error);
  });

/**
 * Does `work` exactly once, with storage or without. `trouble` tells why nothing was saved.
 * @template T
 * @param {any} disk
 * @param {string} folder
 * @param {() => T} work
 * @returns {Promise<{result: T, trouble?: "full" | "refused"}>}
 */
export async function withSavedProgress(disk, folder, work) {
  /** @type {Promise<T> | undefined} */
  let done;
  const once = () => (done ??= new Promise((resolve) => resolve(work())));
  /** @type {"full" | "refused" | undefined} */
  let trouble;
  try {
    const database = await open();
    await transact(database, disk, folder, once).finally(() => database.close());
  } catch (error) {
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
  return { result: await once(), trouble };
}
