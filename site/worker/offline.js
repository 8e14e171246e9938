// The service worker: precaches the build's files, and serves them cache-first, so that the site works offline.
// Every asset is named by its content, so files of two builds cannot mix: a page only ever asks for its own.
// The build writes this script to the site's root, after a line that sets `self.build`.

import { fetchBrotli } from "./brotli.js";

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {Record<string, string>} files Each file's address and its integrity hash.
 * @property {string[]} lazy The files that are cached only once a page has used them.
 * @property {{ copies: Record<string, string>, decoder: import("./brotli.js").CheckedFile }} brotli The integrity
 *   hash of each Brotli copy, by its file's address, and the decoder.
 */

const worker = /** @type {ServiceWorkerGlobalScope & { build: Build }} */ (/** @type {unknown} */ (self));
const { build } = worker;
const { scope } = worker.registration;
const PAGE = "index.html";
const ASSETS = "assets/";
const SHARE_TARGET = `${scope}share`; // as in manifest.webmanifest
const ASSET_CACHE = `gridwalk:${scope}`; // other projects may share this origin

/**
 * The full address of one of the build's files.
 * @param {string} file
 */
const urlOf = (file) => scope + (file === PAGE ? "" : file);

/**
 * The name of the cache for a file. The assets of all builds share one, so an unchanged asset serves the next build.
 * Any other file has the same address in every build, and so each of its versions has a cache to itself.
 * @param {string} file
 */
const cacheNameOf = (file) => (file.startsWith(ASSETS) ? ASSET_CACHE : `${ASSET_CACHE} ${build.files[file]}`);

/**
 * A file from the browser's own cache, if the page has fetched it as it is, or else from its Brotli copy.
 * @param {string} file
 */
function fetchCachedOrBrotli(file) {
  const { copies, decoder } = build.brotli;
  return fetch(urlOf(file), {
    integrity: build.files[file],
    cache: "only-if-cached",
    mode: "same-origin",
  }).catch(() => fetchBrotli(urlOf(file), { integrity: copies[file] }, decoder));
}

/**
 * Fetch a file into its cache, unless it is there. Fails unless what arrives is exactly this build's file.
 * @param {string} file
 */
async function addToCache(file) {
  const [cache, url, integrity] = [await caches.open(cacheNameOf(file)), urlOf(file), build.files[file]];
  if (await cache.match(url)) return;
  const firstTry = file in build.brotli.copies ? fetchCachedOrBrotli(file) : fetch(url, { integrity });
  const response = await firstTry.catch(() => fetch(url, { integrity, cache: "reload" }));
  const headers = new Headers(response.headers);
  headers.delete("Vary"); // or it would be used only for requests just like this one
  await cache.put(url, new Response(response.body, { headers }));
}

/**
 * What an asset is called in every build: its address without the hash of its content, or any query string.
 * @param {string} url
 */
const unversioned = (url) => url.replace(/-\w+\/([^/?]+)(\?.*)?$/, "/$1");

/**
 * This build's versions of the lazy files that are among some assets of any build.
 * @param {string[]} urls Full addresses.
 */
function lazyFilesAmong(urls) {
  const names = new Set(urls.map(unversioned));
  return build.lazy.filter((file) => names.has(unversioned(urlOf(file))));
}

/** Cache the build's files, but of the lazy ones only those that this visitor has used, in whichever build. */
async function precache() {
  const kept = await (await caches.open(ASSET_CACHE)).keys();
  const eager = Object.keys(build.files).filter((file) => !build.lazy.includes(file));
  await Promise.all([...eager, ...lazyFilesAmong(kept.map(({ url }) => url))].map(addToCache));
}

/**
 * Delete other builds' files from the caches, if the only page open is of this build and no newer one is arriving.
 * @param {string} pageBuild The id of the build of the page that asks for this.
 */
async function deleteOldBuilds(pageBuild) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (pageBuild !== build.id || pages.length > 1 || installing || waiting) return;
  await precache(); // an older page may have used another file while this build was arriving
  const files = Object.keys(build.files);
  const [urls, names, assets] = [files.map(urlOf), files.map(cacheNameOf), await caches.open(ASSET_CACHE)];
  for (const request of await assets.keys()) if (!urls.includes(request.url)) await assets.delete(request);
  for (const name of await caches.keys())
    if (name.startsWith(`${ASSET_CACHE} `) && !names.includes(name)) await caches.delete(name);
}

/**
 * The cached copy of a file, or else the network's.
 * @param {Request} request
 */
async function cacheFirst(request) {
  const file = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || PAGE;
  const cached = await caches.match(urlOf(file), { cacheName: cacheNameOf(file) }).catch(() => undefined);
  return cached ?? fetch(request);
}

/**
 * Where the browser has static routing, have it serve the page and the assets from cache without waking this worker.
 * @param {ExtendableEvent & { addRoutes?: (rules: object[]) => Promise<void> }} installing
 */
function addRoutes(installing) {
  /** @type {(pathname: string, file: string) => object} */
  const rule = (pathname, file) => ({
    condition: { urlPattern: new URLPattern({ baseURL: scope, pathname, search: "" }), requestMethod: "GET" },
    source: { cacheName: cacheNameOf(file) },
  });
  installing.addRoutes?.([rule("", PAGE), rule(`${ASSETS}*`, ASSETS)]).catch(() => {});
}

/**
 * Cache what another app has shared (Web Share Target), and redirect to the page, which reads it from that cache.
 * It never reaches the server.
 * @param {Request} request
 */
async function receiveShared(request) {
  const cache = await caches.open("gridwalk-shared");
  await cache.put(SHARE_TARGET, new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

worker.addEventListener("install", (event) => {
  addRoutes(event);
  event.waitUntil(precache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SHARE_TARGET) event.respondWith(receiveShared(request));
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(cacheFirst(request));
});

// A page reports each lazy file that it has `used`, and the id of the build that it has `opened`.
worker.addEventListener("message", (event) => {
  const { used, opened } = event.data;
  if (used) event.waitUntil(Promise.all(lazyFilesAmong([urlOf(used)]).map(addToCache)));
  if (opened) event.waitUntil(deleteOldBuilds(opened));
});
