// Virtual scrolling: keeps as an element's children only those items of a long list or a large grid that are
// in view.

/**
 * The whole numbers from `from` up to but not including `to`.
 * @param {number} from
 * @param {number} to
 */
export const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, n) => from + n);

/** The children of one element, each of which stands for the item at some index. */
export class VirtualChildren {
  /** The children that exist, by index, in order. @type {Map<number, HTMLElement>} */
  drawn = new Map();
  #parent;
  #create;
  #fill;

  /**
   * @param {HTMLElement} parent
   * @param {() => HTMLElement} create Gives a blank child.
   * @param {(child: HTMLElement, index: number) => void} fill Makes one, new or used, show the item at an index.
   */
  constructor(parent, create, fill) {
    this.#parent = parent;
    this.#create = create;
    this.#fill = fill;
  }

  /**
   * Have a child for each of some indices, and no others.
   * @param {number[]} indices In rising order.
   * @param {{ refill: boolean }} how Whether those that are there already may have changed.
   */
  show(indices, { refill }) {
    const wanted = new Map(indices.map((index) => [index, this.drawn.get(index) ?? this.#create()]));
    for (const [index, child] of wanted) if (refill || !child.isConnected) this.#fill(child, index);
    for (const [index, child] of this.drawn) if (!wanted.has(index)) child.remove();
    let next = this.#parent.firstElementChild;
    for (const child of wanted.values()) {
      if (child === next) next = child.nextElementSibling;
      else this.#parent.insertBefore(child, next);
    }
    this.drawn = wanted;
  }

  /**
   * The index of the child that holds an event's target, or -1.
   * @param {Event} event
   */
  indexOf({ target }) {
    for (const [index, child] of this.drawn) if (child.contains(/** @type {Node} */ (target))) return index;
    return -1;
  }
}
