// Keeping a text box and the puzzle in step: its text comes from the store, and its keystrokes go there in runs.

const TYPING_PAUSE_MS = 2000;

/**
 * Put a text in a box, with the caret at the end of what has changed.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function showText(field, text) {
  const old = field.value;
  if (old === text.replace(/\r\n?/g, "\n")) return;
  field.value = text;
  if (document.activeElement !== field) return;
  const { value } = field;
  const shorter = Math.min(old.length, value.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === value[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
  field.setSelectionRange(value.length - tail, value.length - tail);
}

/**
 * Listen to a text box. Keystrokes of one kind, with no pause between, come with the same `run`, and so are
 * undone together. A paste, or typing over a selection, begins another.
 * @param {HTMLTextAreaElement} field
 * @param {(text: string, run: object) => void} listener
 */
export function onTyping(field, listener) {
  let run = { kind: "", time: 0 };
  let overSelection = false;
  field.addEventListener("beforeinput", () => {
    overSelection = field.selectionStart !== field.selectionEnd;
  });
  field.addEventListener("input", (event) => {
    const keystroke = /^(insert(?=Text|Composition|LineBreak)|delete(?=Content))/;
    const kind = /** @type {InputEvent} */ (event).inputType?.match(keystroke)?.[0] ?? "";
    const goesOn = kind && kind === run.kind && event.timeStamp - run.time < TYPING_PAUSE_MS;
    if (!goesOn || overSelection) run = { kind, time: 0 };
    run.time = event.timeStamp;
    overSelection = false;
    listener(field.value, run);
  });
}
