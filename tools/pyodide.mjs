// Calls `main(*ARGS)` of a Python module inside Pyodide, where the project's root is the working folder.
// node tools/pyodide.mjs [--stdlib ZIP] [--wheel WHEEL]... MODULE [ARGS...]

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";

const { values, positionals } = parseArgs({
  options: { stdlib: { type: "string" }, wheel: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});
const [module, ...args] = positionals;

const pyodide = await loadPyodide({
  stdLibURL: values.stdlib && resolve(values.stdlib),
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
});
pyodide.FS.mkdir("/project");
pyodide.mountNodeFS("/project", process.cwd());
pyodide.FS.chdir("/project");
await pyodide.loadPackage(values.wheel, { messageCallback: () => {} });

try {
  process.exitCode = (await pyodide.pyimport(module).main(...args)) ?? 0;
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
