// The table of modes: shared code knows the modes only through it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { MODE_NAMES } from "../../site/app/modes.js";
import { readProjectFile } from "./fixtures.js";

test("no shared script names a mode, in a string, an import, a selector or the store", () => {
  const scripts = ["site/app", "site/pictures"]
    .flatMap((folder) =>
      readdirSync(new URL(`../../${folder}`, import.meta.url)).map((name) => `${folder}/${name}`),
    )
    .filter((path) => path.endsWith(".js"));
  const modeName = new RegExp(`(["\`#/]|store\\.)(${MODE_NAMES.join("|")})\\b`);
  assert.deepEqual(
    scripts.filter((path) => modeName.test(readProjectFile(path))),
    ["site/app/modes.js"],
  );
});
