// A puzzle as the query that follows "#words?" or "#maze?", and back. docs/formats.md has the format.

import { Problem } from "./report.js";

/**
 * What a link may hold: for each field, its value when the link leaves it out, and a test of a given value.
 * @template S
 * @typedef {{ [K in keyof S]: [initial: S[K], valid: (value: any) => boolean] }} Fields
 */

const VERSION = 1;
const PLAIN_LENGTH = 1_500; // a longer query is compressed
const MAX_LENGTH = 16_000;
const MAX_UNPACKED = 2_000_000;
const MAX_FIELD = MAX_UNPACKED / 4; // a longer one is not worth trying to compress

const damaged = () =>
  new Problem("This link is damaged or cut short. Ask for it again, or paste the puzzle.");

/** @param {unknown[]} choices */
export const oneOf =
  (...choices) =>
  /** @param {unknown} value */
  (value) =>
    choices.includes(value);

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const written = (value) => (isText(value) ? value : JSON.stringify(value));

/**
 * @template S
 * @param {Fields<S>} fields
 * @returns {[string, [unknown, (value: unknown) => boolean]][]}
 */
const entriesOf = (fields) => Object.entries(fields);

/**
 * The state of a link that sets nothing.
 * @template S
 * @param {Fields<S>} fields
 */
export const blank = (fields) =>
  /** @type {S} */ (Object.fromEntries(entriesOf(fields).map(([name, [initial]]) => [name, initial])));

/**
 * The query, closed by its version. That comes last, so a link that was cut short is known by its lack.
 * @param {Record<string, string>} values
 */
export const sealed = (values) => String(new URLSearchParams({ ...values, v: String(VERSION) }));

/** @param {string} query */
async function pack(query) {
  const stream = new Blob([query]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length > MAX_LENGTH) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let query = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    query += piece.value;
    if (query.length > MAX_UNPACKED) {
      await reader.cancel();
      throw new Problem("This link unpacks to more than a link may hold, so it was not opened.");
    }
  }
  return query;
}

/**
 * The query for a state, or null if no link can hold it.
 * @template {Record<string, unknown>} S
 * @param {S} state
 * @param {Fields<S>} fields
 */
export async function writeQuery(state, fields) {
  /** @type {Record<string, string>} */
  const values = {};
  for (const [name, [initial, valid]] of entriesOf(fields)) {
    const value = state[name];
    const text = written(value);
    if (text === written(initial)) continue;
    if (!valid(value) || text.length > MAX_FIELD) return null;
    values[name] = text;
  }
  const plain = sealed(values);
  if (plain.length <= PLAIN_LENGTH) return plain;
  const packed = plain.length <= MAX_UNPACKED && (await pack(plain));
  return packed && packed.length <= MAX_LENGTH ? sealed({ packed }) : null;
}

/**
 * The fields that a query sets. Throws a Problem if it cannot be trusted.
 * @template S
 * @param {string} query
 * @param {Fields<S>} fields
 * @returns {Promise<Partial<S>>}
 */
export async function readQuery(query, fields) {
  const outer = new URLSearchParams(query);
  const version = outer.get("v");
  if (Number(version) > VERSION) throw new Problem("This link needs a newer Gridwalk. Reload the page.");
  if (version !== String(VERSION) && !isPreset(query)) throw damaged();
  try {
    const packed = outer.get("packed");
    const plain = packed === null ? query : await unpack(packed);
    decodeURIComponent(plain); // throws on the broken escapes that URLSearchParams lets through
    const values = new URLSearchParams(plain);
    const given = entriesOf(fields).filter(([name]) => values.has(name));
    const read = given.map(([name, [initial, valid]]) => {
      const text = values.get(name) ?? "";
      const value = isText(initial) ? text : JSON.parse(text);
      if (!valid(value)) throw damaged();
      return [name, value];
    });
    return Object.fromEntries(read);
  } catch (error) {
    throw error instanceof Problem ? error : damaged();
  }
}

/**
 * Whether a query holds settings alone, such as "game=word-hunt". One of those needs no version.
 * @param {string} query
 */
export const isPreset = (query) => !/(^|&)(v|text|packed|kept)(=|&|$)/.test(query);
