// The catalog: JSON that the build writes into the page, with the addresses of the site's files and a copy of Python's
// tables. With it the page can draw its controls before Python has started.

/**
 * @typedef {import("../worker/download.js").Asset} Asset
 * @typedef {import("../worker/boot.js").Runtime} Runtime
 * @typedef {SharedCatalog & import("./modes.js").ModesCatalog} Catalog
 *
 * @typedef {object} SharedCatalog
 * @property {string} build An id that differs between any two builds.
 * @property {Omit<Runtime, "snapshot">} runtime The files that Python starts from.
 * @property {Record<string, Runtime["snapshot"]>} snapshots Python's saved memory, for each mode that has its own.
 * @property {Record<string, string[]>} scripts For each folder that is fetched on first use, its page.js and then the
 *   files that this imports.
 * @property {Record<string, Asset>} packs The Python code that is fetched on first use.
 * @property {import("../worker/brotli.js").CheckedFile} brotliDecoder
 * @property {number} maxPixels The most that a picture may have.
 * @property {{ side: number, mostTried: number, maxSvgMegabytes: number }} documents For PDF and SVG: the longer side
 *   of a drawn page in pixels, how many pages are searched for a puzzle, and the size limit of an SVG.
 * @property {{ folder: string, files: Asset[], cmaps: Asset }} pdf The files of pdf.js, and a JSON file with the
 *   asset of each of its CMaps, by name.
 */

/**
 * The catalog, parsed from the page.
 * @returns {Catalog}
 */
export const readCatalog = () => JSON.parse(document.getElementById("catalog")?.textContent ?? "");
