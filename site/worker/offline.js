// The service worker. Every file but the page is named by its content, so files of two builds cannot mix:
// a page only ever asks for its own. The build writes this script to the site's root, after a line that sets
// `self.build`.

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {Record<string, string>} files Each file's address and its integrity hash.
 * @property {string[]} lazy The files that are kept only once a page has used them.
 */

const worker = /** @type {ServiceWorkerGlobalScope & { build: Build }} */ (/** @type {unknown} */ (self));
const { build } = worker;
const { scope } = worker.registration;
const PAGE = "index.html";
const SHARE_TARGET = `${scope}share`; // as in manifest.webmanifest
const openCache = () => caches.open(`gridwalk:${scope}`); // other projects may share this origin

/**
 * The address that a file is kept under. Its hash is part of it, so an unchanged file serves the next build.
 * @param {string} file
 */
const keyOf = (file) => `${scope}${file}?${encodeURIComponent(build.files[file])}`;

/**
 * Keep a file, unless it is kept already. Fails unless what arrives is exactly this build's file.
 * @param {string} file
 */
async function keep(file) {
  const cache = await openCache();
  if (await cache.match(keyOf(file))) return;
  const integrity = build.files[file];
  const url = scope + (file === PAGE ? "" : file);
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  await cache.put(keyOf(file), response);
}

/**
 * Drop other builds' files, once the only page open is of this build and no newer one is arriving.
 * @param {string} pageBuild
 */
async function tidy(pageBuild) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (pageBuild !== build.id || pages.length > 1 || installing || waiting) return;
  const cache = await openCache();
  const current = new Set(Object.keys(build.files).map(keyOf));
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

/**
 * The kept copy of a file, or else the network's. A file that is not this build's is an open page's older one.
 * @param {Request} request
 */
async function respond(request) {
  const file = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || PAGE;
  const kept = await openCache()
    .then((cache) =>
      file in build.files ? cache.match(keyOf(file)) : cache.match(request, { ignoreSearch: true }),
    )
    .catch(() => undefined);
  return kept ?? fetch(request);
}

/**
 * Hold what another app has shared, and open the page, which takes it from there. It never reaches the server.
 * @param {Request} request
 */
async function receiveShared(request) {
  const cache = await caches.open("gridwalk-shared");
  await cache.put(SHARE_TARGET, new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

worker.addEventListener("install", (event) => {
  const needed = Object.keys(build.files).filter((file) => !build.lazy.includes(file));
  event.waitUntil(Promise.all(needed.map(keep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SHARE_TARGET) event.respondWith(receiveShared(request));
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});

worker.addEventListener("message", (event) => {
  const { used, opened } = event.data;
  if (build.lazy.includes(used)) event.waitUntil(keep(used));
  if (opened) event.waitUntil(tidy(opened));
});
