// Formats numbers and counts for the page's text.

/**
 * A number with thousands commas and up to two decimal places, or three figures below 1: "1,045", "12.66",
 * "0.006".
 * @param {number} n
 */
export const number = (n) =>
  n < 1
    ? String(Number(n.toPrecision(3)))
    : String(Number(n.toFixed(2))).replace(/\B(?=(\d{3})+(?!\d))/g, ",");

/**
 * A count with its noun, in the plural unless it is 1: "1 step", "1,045 steps".
 * @param {number} n
 * @param {string} noun
 */
export const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
