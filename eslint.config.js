import js from "@eslint/js";
import globals from "globals";

const WORKER = ["tiptap/web/static/worker.js", "tiptap/web/static/saved-progress.js"];
const SERVICE_WORKER = ["tiptap/web/site/service-worker.js"];

export default [
  js.configs.recommended,
  { ignores: [...WORKER, ...SERVICE_WORKER], languageOptions: { globals: globals.browser } },
  { files: WORKER, languageOptions: { globals: globals.worker } },
  { files: SERVICE_WORKER, languageOptions: { globals: globals.serviceworker } },
];
