// Helpers for finding and making elements, and for wiring dialogs, file pickers and groups of buttons. Text
// only ever enters the page as text nodes.

/**
 * The element with this id. Throws if it is missing or not of this class.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`#${id} is not a ${kind.name}`);
  return element;
}

/**
 * The HTML element with this id, of any class.
 * @param {string} id
 */
export const box = (id) => find(id, HTMLElement);
/**
 * The button with this id.
 * @param {string} id
 */
export const button = (id) => find(id, HTMLButtonElement);
/**
 * The input with this id.
 * @param {string} id
 */
export const input = (id) => find(id, HTMLInputElement);
/**
 * The select with this id.
 * @param {string} id
 */
export const select = (id) => find(id, HTMLSelectElement);

/**
 * A new HTML element with some properties and children.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A new SVG element with some attributes and text.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * A canvas's 2D context.
 * @param {HTMLCanvasElement} canvas
 */
export const context2d = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The direction of each arrow key, as [x, y]. @type {Readonly<Record<string, number[] | undefined>>} */
export const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The dialog with this id, wired so that its button opens it and a tap outside closes it.
 * @param {string} id The dialog's; the button's is `${id}-open`, where there is one.
 */
export function mountDialog(id) {
  const element = find(id, HTMLDialogElement);
  document.getElementById(`${id}-open`)?.addEventListener("click", () => element.showModal());
  element.addEventListener("mousedown", (event) => event.target === element && element.close());
  return element;
}

/**
 * Make a button open a hidden file input's dialog, and call a listener with each file that is chosen.
 * @param {HTMLButtonElement} opener
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} listener
 */
export function onFilePicked(opener, picker, listener) {
  opener.onclick = () => picker.click();
  const deliver = () => {
    const [file] = picker.files ?? [];
    if (file) listener(file);
    picker.value = "";
  };
  picker.onchange = deliver;
  deliver(); // one that was chosen before this view was mounted
}

/**
 * Mark the button with this value as pressed, and the others in its group as not.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function setPressed(group, value) {
  for (const each of group.querySelectorAll("button")) each.ariaPressed = String(each.value === value);
}

/**
 * Call a listener with the value of whichever button of a group is pressed.
 * @param {HTMLElement} group
 * @param {(value: string) => void} listener
 */
export function onPress(group, listener) {
  group.addEventListener("click", ({ target }) => {
    const pressed = /** @type {Element} */ (target).closest("button");
    if (pressed) listener(pressed.value);
  });
}
