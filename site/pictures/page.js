// Pictures: which solver each belongs to, and for a letter board, the picture beside it and the tiles in doubt.

import { Cropper } from "./cropper.js";
import { Router } from "./router.js";
import { Sightings } from "./sightings.js";
import { mountSource } from "./source.js";

/** @param {import("../app/intake.js").Shell} shell */
export function mount(shell) {
  const sightings = new Sightings(shell.store);
  const cropper = new Cropper(shell);
  const router = new Router(shell, sightings, cropper);
  let mounted = false;
  shell.store.words.watch(async () => {
    if (mounted) return;
    mounted = true;
    const words = await shell.solver("words");
    if (words) mountSource({ ...shell, ...words, sightings, router });
  });
  return router;
}
