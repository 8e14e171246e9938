// Makes the store and the engine, shows the solver that the store names, and wires what both solvers share.

import { fields as mazeFields } from "../maze/state.js";
import { fieldsOf as wordsFields } from "../words/state.js";
import { Address, addressedSolver } from "./address.js";
import { readCatalog } from "./catalog.js";
import { box } from "./dom.js";
import { Downloads } from "./downloads.js";
import { Engine } from "./engine.js";
import { Files } from "./files.js";
import { mountHeader } from "./header.js";
import { mountIntake, takeShared } from "./intake.js";
import { goOffline } from "./offline.js";
import { Packs } from "./packs.js";
import { loadPart } from "./parts.js";
import { Report } from "./report.js";
import { SOLVERS, Store } from "./store.js";

/**
 * What every view is mounted on.
 * @typedef {object} App
 * @property {import("./catalog.js").Catalog} catalog
 * @property {Store} store
 * @property {Engine} engine
 * @property {Report} report
 * @property {Files} files
 * @property {Downloads} downloads
 * @property {Packs} packs
 *
 * @typedef {import("./store.js").SolverName} SolverName
 * @typedef {object} Solvers What each solver offers the shell, once it is mounted.
 * @property {ReturnType<typeof import("../words/page.js").mount>} words
 * @property {ReturnType<typeof import("../maze/page.js").mount>} maze
 *
 * @typedef {ReturnType<typeof solverLoader>} SolverLoader
 */

const TITLES = {
  words: "Gridwalk: every word in a letter grid",
  maze: "Gridwalk: the shortest way through a maze",
};

/**
 * A function that gives a solver's views, mounted. Its scripts and its pack are fetched when it is first wanted.
 * @param {App} app
 */
function solverLoader(app) {
  /** @type {Map<SolverName, Promise<any>>} */
  const mounted = new Map();

  /** @param {SolverName} name */
  async function load(name) {
    app.packs.fetch(name);
    const page = await loadPart(app.catalog, name).catch(({ message, remedy }) =>
      app.report.warn("engine", message, remedy),
    );
    return page?.mount(app);
  }

  /**
   * @template {SolverName} Name
   * @param {Name} name
   * @returns {Promise<Solvers[Name] | undefined>}
   */
  return async (name) => {
    if (!mounted.has(name)) mounted.set(name, load(name));
    return mounted.get(name);
  };
}

/**
 * Keep the store's solver on screen, with nothing left over from the one before.
 * @param {App} app
 * @param {ReturnType<typeof solverLoader>} solver
 */
function showSolvers({ store, report }, solver) {
  /** @type {SolverName | undefined} */
  let shown;
  store.watch(async (cause) => {
    const { name } = store.current;
    report.warn("input");
    if (cause !== "edit" && cause !== "draft")
      for (const each of document.querySelectorAll("dialog")) each.close();
    if (name === shown) return;
    shown = name;
    document.title = TITLES[name];
    report.say("");
    report.warn("answer");
    report.placeIn(document.body);
    for (const each of SOLVERS) box(`${each}-panel`).hidden = true;
    if (!(await solver(name)) || name !== shown) return;
    box(`${name}-panel`).hidden = false;
    report.placeIn(box(`${name}-panel`));
  });
}

export async function start() {
  const catalog = readCatalog();
  const report = new Report();
  const downloads = new Downloads((url) => keepOffline(url));
  const first = addressedSolver();
  const packs = new Packs(catalog.packs, downloads, first);
  const runtime = { ...catalog.runtime, snapshot: catalog.snapshots[first] };
  const engine = new Engine(runtime, report, packs);
  const keepOffline = goOffline(catalog.build, engine.rest(), report);
  const store = new Store(wordsFields(catalog), mazeFields);
  const parts = { catalog, store, engine, report, downloads, packs };
  const app = { ...parts, files: new Files(parts) };
  const solver = solverLoader(app);
  showSolvers(app, solver);
  const address = new Address(app);
  mountHeader(app, address);

  const shared = takeShared();
  const arrived = address.follow();
  const open = mountIntake({ ...app, address, solver }, arrived);
  await arrived;
  shared.then((file) => file && open(file));
  const { name, state } = store.current;
  await solver(name);
  const idle = document.activeElement === document.body && matchMedia("(pointer: fine)").matches;
  if (idle && !state.text && !state.picture) box(`${name}-panel`).querySelector("textarea")?.focus();
}
