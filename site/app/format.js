// Numbers as the page writes them.

/**
 * "1,045", "12.66", "0.006": two decimal places, or three figures below 1.
 * @param {number} n
 */
export const number = (n) =>
  n < 1
    ? String(Number(n.toPrecision(3)))
    : String(Number(n.toFixed(2))).replace(/\B(?=(\d{3})+(?!\d))/g, ",");

/**
 * "1 word", "1,045 words".
 * @param {number} n
 * @param {string} noun
 */
export const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
