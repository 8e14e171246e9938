// Compresses files with Node's Brotli, at its best quality, side by side.
//
//   node tools/brotli.mjs SOURCE TARGET [SOURCE TARGET...]

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const OPTIONS = { params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS } };

/**
 * Write a file's compressed copy. An interrupted run leaves no partial copy under that name.
 * @param {string} source
 * @param {string} target
 */
async function compress(source, target) {
  const partial = `${target}.${process.pid}`;
  writeFileSync(partial, await promisify(brotliCompress)(readFileSync(source), OPTIONS));
  renameSync(partial, target);
}

const paths = process.argv.slice(2);
await Promise.all(paths.map((path, index) => index % 2 === 0 && compress(path, paths[index + 1])));
