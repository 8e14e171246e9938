// A second way from the worker to the page, for small answers. After a keystroke Chromium holds a worker's messages
// until it has painted a frame, but lets a broadcast through in time for that frame.

/**
 * Either end of it, or nothing in a browser that blocks broadcasts along with storage.
 * @param {string} name One that only this worker and its page know.
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
