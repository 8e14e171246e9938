// Registers the service worker, which saves the site for use offline. In a browser that has none, the site
// needs the network.

import { box } from "./dom.js";

const FIRST_PAINT_MS = 300; // time for the first answer to be drawn

/**
 * Register the service worker once Python is idle, so as not to slow the first answer, and say when the site
 * is ready for use offline. Returns a function that adds a file that was fetched on demand to the offline
 * copy.
 * @param {string} build
 * @param {Promise<unknown>} pythonIdle
 * @param {import("./report.js").Report} report
 * @returns {(url: string) => void}
 */
export function registerServiceWorker(build, pythonIdle, report) {
  /** The service worker's registration, once it is active and the user has been told. */
  async function register() {
    await pythonIdle;
    await new Promise((resolve) => setTimeout(resolve, FIRST_PAINT_MS));
    const { active } = await navigator.serviceWorker.register("offline.js");
    const registration = await navigator.serviceWorker.ready;
    box("offline-state").textContent = "Gridwalk is saved on this device, and ready to work offline.";
    if (!active && !box("toast").textContent) report.toast("Ready to work offline");
    registration.active?.postMessage({ opened: build });
    return registration;
  }
  const registered = register().catch(() => null);
  return async (url) => (await registered)?.active?.postMessage({ used: url });
}
