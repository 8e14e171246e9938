// Finding and making elements. Text only ever enters the page as text nodes.

/**
 * The element with this id, which must be of this kind.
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

/** @param {string} id */
export const box = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);

/**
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
 * An element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * A canvas's 2D context.
 * @param {HTMLCanvasElement} canvas
 */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The way of each arrow key, across and down. @type {Readonly<Record<string, number[] | undefined>>} */
export const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Make a button show a dialog. A tap outside the dialog closes it.
 * @param {string} id The dialog's; the button's is `${id}-open`, where there is one.
 */
export function dialog(id) {
  const element = find(id, HTMLDialogElement);
  document.getElementById(`${id}-open`)?.addEventListener("click", () => element.showModal());
  element.addEventListener("mousedown", (event) => event.target === element && element.close());
  return element;
}

/**
 * Ask the user for a file with a button, which is paired with a hidden file input.
 * @param {HTMLButtonElement} opener
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} listener
 */
export function onPick(opener, picker, listener) {
  opener.onclick = () => picker.click();
  const take = () => {
    const [file] = picker.files ?? [];
    if (file) listener(file);
    picker.value = "";
  };
  picker.onchange = take;
  take(); // one that was chosen before this view was mounted
}

/**
 * Mark the one button of a group whose value this is as pressed.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function press(group, value) {
  for (const each of group.querySelectorAll("button")) each.ariaPressed = String(each.value === value);
}

/**
 * Listen to a group of buttons.
 * @param {HTMLElement} group
 * @param {(value: string) => void} listener
 */
export function onPress(group, listener) {
  group.addEventListener("click", ({ target }) => {
    const pressed = /** @type {Element} */ (target).closest("button");
    if (pressed) listener(pressed.value);
  });
}
