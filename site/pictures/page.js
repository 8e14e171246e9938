// The entry point of the scripts for pictures, which are fetched when the first is opened. It mounts each mode's
// picture reader, and the router that chooses among them.

import { Cropper } from "./cropper.js";
import { PictureRouter } from "./router.js";

export { Decoder } from "./decoder.js";

/**
 * @typedef {import("../app/modes.js").ModeName} ModeName
 *
 * The services that a mode's picture reader is given. `onceShown` calls a function with what a mode's `mount` returned,
 * when that mode is first on screen.
 * @typedef {import("../app/shell.js").Shell & {
 *   router: PictureRouter,
 *   cropper: Cropper,
 *   onceShown: (name: ModeName, listener: (views: any) => void) => void,
 * }} PictureApp
 *
 * @typedef {{ mount: (app: PictureApp) => import("./router.js").PictureReader }} ReaderScripts
 */

/**
 * Mount the picture readers, and return the router.
 * @param {import("../app/shell.js").Shell} shell
 * @param {[ModeName, ReaderScripts][]} readers The page.js of each mode's `pictureScripts`.
 */
export function mount(shell, readers) {
  /**
   * Call a listener with a mode's views, when that mode is first on screen.
   * @type {PictureApp["onceShown"]}
   */
  function onceShown(name, listener) {
    let wasShown = false;
    shell.store[name].watch(async () => {
      if (wasShown) return;
      wasShown = true;
      const views = await shell.loadMode(name);
      if (views) listener(views);
    });
  }

  const router = new PictureRouter(shell);
  const app = { ...shell, router, cropper: new Cropper(shell), onceShown };
  for (const [name, scripts] of readers) router.addReader(name, scripts.mount(app));
  return router;
}
