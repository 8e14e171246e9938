// The controls under the canvas that play, step and scrub an animation: a recorded search or, failing that,
// the walk along a route under rules.

import { box, button, input } from "../app/dom.js";

/**
 * @typedef {object} Playback An animation to play. A moment of it is a number from 0 to 1.
 * @property {string} label
 * @property {number} steps
 * @property {number} duration In milliseconds.
 * @property {(moment: number) => number} stepAt
 * @property {(step: number) => number} momentOf
 * @property {(moment: number, playing: boolean) => Frame} frameAt
 *
 * @typedef {{ changes: Partial<import("./scene.js").Scene>, caption: string }} Frame What to change in
 *   the scene at one moment, and what to write under it.
 */

/** Plays one animation at a time, by varying the viewer's scene. */
export class Player {
  /** @type {{ search?: Playback, story?: Playback }} */
  #playbacks = {};
  #moment = 1;
  #animationFrame = 0;
  #scrubber = input("scrubber");
  #viewer;

  /** @param {import("./viewer.js").Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    button("play").onclick = () => (this.#animationFrame ? this.#pause() : this.#play());
    button("step-back").onclick = () => this.#step(-1);
    button("step-on").onclick = () => this.#step(1);
    this.#scrubber.oninput = () => {
      this.#pause();
      this.#seek(this.#scrubber.valueAsNumber / Number(this.#scrubber.max));
    };
  }

  /** The animation on show: the search if there is one, or else the route's story. */
  get #playback() {
    return this.#playbacks.search ?? this.#playbacks.story;
  }

  /**
   * Set or remove the animation of one kind, and show its end; or with `animate`, play it.
   * @param {"search" | "story"} kind
   * @param {Playback} [playback] None puts that kind away.
   * @param {boolean} [animate]
   */
  load(kind, playback, animate) {
    this.#pause();
    this.#playbacks[kind] = playback;
    box("player").hidden = !this.#playback;
    this.#scrubber.ariaLabel = this.#playback?.label ?? "Progress";
    this.#seek(1);
    if (!playback || !animate) return;
    this.#viewer.canvas.scrollIntoView({ block: "nearest" });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play();
  }

  /** Show the present moment afresh. */
  refresh() {
    this.#seek(this.#moment);
  }

  /**
   * Show a moment of the animation, from 0 to 1.
   * @param {number} moment
   */
  #seek(moment) {
    const { changes = {}, caption = "" } = this.#playback?.frameAt(moment, this.#animationFrame !== 0) ?? {};
    this.#moment = moment;
    this.#viewer.overrideScene("player", changes);
    this.#scrubber.valueAsNumber = moment * Number(this.#scrubber.max);
    box("visited").textContent = this.#scrubber.ariaValueText = caption;
  }

  /**
   * Go one step on or back. The last brings the whole route, and a step past that starts again.
   * @param {1 | -1} way
   */
  #step(way) {
    const playback = this.#playback;
    if (!playback) return;
    this.#pause();
    const step = Math.max(0, playback.stepAt(this.#moment) + way);
    const next = step > playback.steps && this.#moment === 1 ? 1 : step;
    this.#seek(next >= playback.steps ? 1 : playback.momentOf(next));
  }

  /** Stop playing, and stay at the present moment. */
  #pause() {
    cancelAnimationFrame(this.#animationFrame);
    this.#animationFrame = 0;
    button("play").textContent = "Play";
  }

  /** Play from the present moment, or from the start if that is the end. */
  #play() {
    if (!this.#playback) return;
    const { duration } = this.#playback;
    const began = performance.now() - (this.#moment % 1) * duration;
    const advance = () => {
      const reached = Math.min(1, (performance.now() - began) / duration);
      if (reached < 1) this.#animationFrame = requestAnimationFrame(advance);
      else this.#pause();
      this.#seek(reached);
    };
    button("play").textContent = "Pause";
    advance();
  }
}
