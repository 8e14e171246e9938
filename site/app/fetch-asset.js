// Fetches one of the build's files in whichever form gets it soonest: as it is, or as its Brotli copy.

import { fetchBrotli } from "../worker/brotli.js";
import { readCatalog } from "./catalog.js";

// A server that answers within this time is next door. The line to it is then likely to be so fast that
// decompressing would take longer than it saves.
const NEARBY_SERVER_MS = 10;

/** Whether the page came straight from a nearby server. One from the browser's cache says nothing of the line. */
function isServerNearby() {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return page?.transferSize > 0 && page.responseStart - page.requestStart < NEARBY_SERVER_MS;
}

/**
 * The response for an asset. It is made from the Brotli copy, unless that is of no use or cannot be fetched. The
 * offline copy holds the files themselves, and a retry fetches those too.
 * @param {import("../worker/download.js").Asset} asset
 * @param {RequestInit} options For `fetch`. If they have the asset's `integrity`, its copy is checked likewise.
 */
export function fetchAsset({ url, brotliIntegrity }, options) {
  const fetchPlain = () => fetch(url, options);
  if (
    !brotliIntegrity ||
    navigator.serviceWorker?.controller ||
    options.cache === "reload" ||
    isServerNearby()
  )
    return fetchPlain();
  const integrity = options.integrity && brotliIntegrity;
  return fetchBrotli(url, { ...options, integrity }, readCatalog().brotliDecoder).catch(fetchPlain);
}
