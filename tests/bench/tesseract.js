// The peer's side of the race in sight.py: tesseract.js, warm, on a board that it is given cut out.

/** @type {any} */
let worker;

/** @param {Record<string, string>} settings Tesseract's own parameters. */
export async function prepare(settings) {
  const address = (/** @type {string} */ path) => new URL(`node_modules/${path}`, import.meta.url).href;
  const { default: tesseract } = await import(address("tesseract.js/dist/tesseract.esm.min.js"));
  worker ??= await tesseract.createWorker("eng", tesseract.OEM.LSTM_ONLY, {
    workerPath: address("tesseract.js/dist/worker.min.js"),
    corePath: address("tesseract.js-core"),
    langPath: address("@tesseract.js-data/eng/4.0.0_best_int"),
    cacheMethod: "none",
  });
  await worker.setParameters(settings);
}

/**
 * The letters in some pictures, and the milliseconds that reading them took.
 * @param {string[]} pieces Each as a data URL.
 */
export async function read(pieces) {
  const began = performance.now();
  let letters = "";
  for (const piece of pieces) letters += (await worker.recognize(piece)).data.text.replace(/\s/g, "");
  return [letters, performance.now() - began];
}
