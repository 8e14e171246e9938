// A BroadcastChannel from the worker to the page, which carries a copy of each small answer. After a keystroke
// Chromium holds a worker's messages until it has painted a frame, but lets a broadcast through in time for it.

/**
 * Open one end of the channel. Returns undefined in a browser that blocks broadcasts along with storage.
 * @param {string} name A name that only this worker and its page know.
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
