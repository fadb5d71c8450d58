// Runs precompile.py in Pyodide, since only the same Python can write bytecode that it will read.
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, staging] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ env: { TIPTAP_HOME: "/progress", PYTHONPATH: "/staging/core:/staging/files", PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/staging", staging);
  pyodide.runPython(`
import importlib, sys
sys.dont_write_bytecode = True
importlib.invalidate_caches()
importlib.import_module("tiptap.web.site.precompile").main("/staging")`);
} catch (error) {
  console.error(String(error).trim());
  process.exit(1);
}
