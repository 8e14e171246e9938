// What the build wrote into the page from the Python tables, so that the page is complete before Python starts.

/**
 * @typedef {import("../worker/download.js").Asset} Asset
 * @typedef {object} Catalog
 * @property {string} build
 * @property {Omit<import("../worker/boot.js").Runtime, "snapshot">} runtime
 * @property {Record<import("./store.js").SolverName, import("../worker/boot.js").Runtime["snapshot"]>} snapshots
 * @property {Record<string, Asset & { title: string }>} lists
 * @property {Record<string, { title: string, about: string, aim: "all" | "listed" | "cover", shortest: number,
 *   scored: boolean, rareIsBonus: boolean, bonuses: boolean, values: boolean }>} games
 * @property {Record<string, string>} shapes
 * @property {import("../words/examples.js").Example[]} boards
 * @property {Record<string, string[]>} scripts Each late folder's page.js, and then the files that it imports.
 * @property {Record<string, string>} mazes An example of each notation, by title.
 * @property {Record<string, string>} ruledMazes One of each rule.
 * @property {Record<string, string>} notations The title of each, by name.
 * @property {Asset} mazeScenes The examples as they are drawn, in JSON.
 * @property {Record<string, Asset>} packs The Python code that is fetched on first use.
 * @property {number} maxPixels
 * @property {{ side: number, mostTried: number, maxSvgMegabytes: number }} documents As in gridwalk.image.files.pages.
 * @property {{ folder: string, files: Asset[] }} pdf The files of pdf.js.
 */

/** @returns {Catalog} */
export const readCatalog = () => JSON.parse(document.getElementById("catalog")?.textContent ?? "");
