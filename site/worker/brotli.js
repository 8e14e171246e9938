// Fetches the Brotli copy of one of the build's files, and decompresses it as it arrives. GitHub Pages only gzips,
// and these copies are a quarter smaller than that. The page and the service worker both use this.

import initDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

/** @typedef {{ url: string, integrity: string }} CheckedFile A file's address, and its integrity hash. */

const SUFFIX = ".brotli"; // as in tools/brotli.py
const OUTPUT_CHUNK_BYTES = 1 << 18;

/** Settles once the decoder is ready for use. @type {Promise<unknown> | undefined} */
let decoderLoaded;

/** A stream that decompresses Brotli with the decoder, which must be loaded. It fails on damaged or cut input. */
function decoderStream() {
  const decoder = new DecompressStream();
  let state = BrotliStreamResultCode.NeedsMoreInput;
  return new TransformStream({
    transform(chunk, controller) {
      let unread = chunk;
      do {
        const result = decoder.decompress(unread, OUTPUT_CHUNK_BYTES);
        controller.enqueue(result.buf);
        unread = unread.subarray(result.input_offset);
        state = result.code;
        result.free();
      } while (state === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      decoder.free();
      if (state !== BrotliStreamResultCode.ResultSuccess) throw new Error("The Brotli stream is cut off");
    },
  });
}

/**
 * A stream that decompresses Brotli: the browser's own if it has one, or else the decoder's, which is then fetched.
 * @param {CheckedFile} decoder The decoder's WebAssembly.
 * @returns {Promise<ReadableWritablePair>}
 */
async function decompressionStream({ url, integrity }) {
  try {
    return new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));
  } catch {
    decoderLoaded ??= initDecoder({ module_or_path: fetch(url, { integrity }) });
    await decoderLoaded;
    return decoderStream();
  }
}

/**
 * A response with a file's content, made from its Brotli copy. Rejects if that or the decoder cannot be fetched.
 * @param {string} url The address of the file itself.
 * @param {RequestInit} options For `fetch`. Their `integrity` is that of the copy.
 * @param {CheckedFile} decoder The decoder's WebAssembly.
 */
export async function fetchBrotli(url, options, decoder) {
  const [response, stream] = await Promise.all([fetch(url + SUFFIX, options), decompressionStream(decoder)]);
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(response.body.pipeThrough(stream), { headers: { "Content-Type": type } });
}
