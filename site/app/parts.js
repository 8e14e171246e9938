// The folders of scripts that are fetched only when they are first wanted.

import { make } from "./dom.js";
import { Problem } from "./report.js";

/** What to make of a late `import()` that fails. A page never fetches a module twice, so to retry is to reload. */
export function unloaded() {
  const problem = new Problem("Part of Gridwalk could not be loaded. Check your connection.");
  problem.remedy = { label: "Retry", run: () => location.reload() };
  return Promise.reject(problem);
}

/**
 * A folder's page.js. The scripts that it imports are fetched side by side. Rejects with a Problem.
 * @param {import("./catalog.js").Catalog} catalog
 * @param {string} name
 */
export async function loadPart({ scripts }, name) {
  document.head.append(...scripts[name].map((href) => make("link", { rel: "modulepreload", href })));
  return import(new URL(scripts[name][0], document.baseURI).href).catch(unloaded);
}
