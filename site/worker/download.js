// Reads the response for one of the build's files as a stream, to report progress. Page and worker both use this.

/**
 * @typedef {object} Asset One of the build's files.
 * @property {string} url
 * @property {number} size Its true size. Content-Length is the compressed one.
 * @property {string} [brotliIntegrity] The integrity hash of its Brotli copy, if it has one.
 */

/**
 * Read a response to its end, passing each chunk to `onBytes`. Throws if its status is not a success.
 * @param {Response} response
 * @param {(count: number, chunk: Uint8Array) => void} onBytes Called with each chunk's size and content.
 */
export async function follow(response, onBytes) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read())
    onBytes(chunk.value.length, chunk.value);
}

/**
 * All the bytes of a response. Throws if the file is missing, or its size is not the asset's.
 * @param {Response} response
 * @param {Asset} asset
 * @param {(count: number) => void} onBytes Called with the size of each chunk as it arrives.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readWhole(response, asset, onBytes) {
  const bytes = new Uint8Array(asset.size);
  let filled = 0;
  await follow(response, (count, chunk) => {
    bytes.set(chunk, filled);
    filled += count;
    onBytes(count);
  });
  if (filled < asset.size) throw new Error(`${asset.url}: cut off`);
  return bytes;
}
