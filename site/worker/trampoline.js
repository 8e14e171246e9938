// Chooses CPython's call trampoline, through which it calls every function that is written in C. Pyodide's script
// compiles one that uses WebAssembly's garbage collection (wasm-gc), and falls back on a slower one in JavaScript if
// that fails. From iOS 18.2, the first hangs or crashes the tab: https://bugs.webkit.org/show_bug.cgi?id=293113

/**
 * Whether the browser is WebKit, as those on iPhones and iPads are, or says that it is. No device or version is
 * looked for, since an iPad says that it is a Mac, and a browser that asks for the desktop site may say anything.
 */
export function mayBeWebKit() {
  const { userAgent } = navigator;
  const isJavaScriptCore = "line" in new Error(); // no other engine gives an error this property
  return isJavaScriptCore || (userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/"));
}

/**
 * The result of `instantiate`, during which `new WebAssembly.Module` fails as it does in a browser without wasm-gc.
 * The interpreter that it makes therefore has the JavaScript trampoline, and the other is never even compiled.
 * @template T
 * @param {() => Promise<T>} instantiate Runs Pyodide's script.
 * @returns {Promise<T>}
 */
export async function withJavaScriptTrampoline(instantiate) {
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct() {
      throw new WebAssembly.CompileError("wasm-gc is turned off");
    },
  });
  try {
    return await instantiate();
  } finally {
    WebAssembly.Module = Module;
  }
}
