// Asks the browser to keep the site for use offline, and tells when a newer one has arrived.
import { byId } from "./dom.js";

// A site that was opened before has a service worker already, so a new one means new files.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => (byId("updated").hidden = false));
  byId("updated").querySelector("button")?.addEventListener("click", () => location.reload());
}

/** Called once Python has arrived, so that its files are not downloaded twice at once. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // A page on the home screen may stay open for weeks, so it looks for an update whenever it is
    // shown.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    await navigator.serviceWorker.ready;
    byId("kept").textContent = "This page now works offline. You can add it to your home screen.";
  } catch {
    byId("kept").textContent = "This page will not work offline here: that needs an https address, and storage.";
  }
}
