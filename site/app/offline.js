// Registers the service worker, which saves the site for use offline. In a browser that has none, the site
// needs the network. Also tells when a deploy has outdated the open page.

import { readCatalog } from "./catalog.js";
import { box } from "./dom.js";
import { Problem } from "./report.js";

const FIRST_PAINT_MS = 300; // time for the first answer to be drawn
const SERVICE_WORKER = "offline.js"; // which begins with its build's id, and is never in the offline copy
const MAX_BUILD_CHECK_MS = 3000;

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
    const { active } = await navigator.serviceWorker.register(SERVICE_WORKER);
    const registration = await navigator.serviceWorker.ready;
    box("offline-state").textContent = "Gridwalk is saved on this device, and ready to work offline.";
    if (!active && !box("toast").textContent) report.toast("Ready to work offline");
    registration.active?.postMessage({ opened: build });
    return registration;
  }
  const registered = register().catch(() => null);
  return async (url) => (await registered)?.active?.postMessage({ used: url });
}

/** The id of the build that the server has now, or undefined if it does not say so soon. */
async function deployedBuild() {
  try {
    const signal = AbortSignal.timeout(MAX_BUILD_CHECK_MS);
    const script = await (await fetch(SERVICE_WORKER, { cache: "no-store", signal })).text();
    return /^self\.build = \{"id": "(\w+)"/.exec(script)?.[1];
  } catch {
    return undefined;
  }
}

/** Bring the offline copy up to date, if there is one. Settles once the new one is in use, or has failed. */
async function updateOfflineCopy() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const arriving = registration?.installing ?? registration?.waiting;
  while (arriving && arriving.state !== "activated" && arriving.state !== "redundant")
    await new Promise((resolve) => arriving.addEventListener("statechange", resolve, { once: true }));
}

/** Reload the page as the deployed build. A plain reload could get the old one again, from the offline copy. */
async function reloadAsDeployed() {
  box("remedy").textContent = "Updating…";
  await updateOfflineCopy().catch(() => {});
  location.reload();
}

/**
 * The Problem to show for a failed download if the server now has another build, and so has removed this one's
 * files. Otherwise undefined. It is no Interruption, as asking again cannot help.
 */
export async function outdatedPageProblem() {
  const deployed = await deployedBuild();
  if (!deployed || deployed === readCatalog().build) return undefined;
  const problem = new Problem("Gridwalk has been updated since this page was loaded. Reload it to carry on.");
  problem.remedy = { label: "Reload", run: reloadAsDeployed };
  return problem;
}
