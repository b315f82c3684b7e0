import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { browser, newWindow, open } from "./site.mjs";

after(() => browser.close());

for (const name of ["lab.html", "dungeon.html"]) {
  test(`all that ${name} loads is under 600 KB gzipped`, async (t) => {
    const context = await newWindow();
    /** @type {Set<string>} */
    const files = new Set();
    context.on("request", (request) => files.add(fileURLToPath(request.url())));
    await open(context, name);
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    t.diagnostic(`${name}: ${Math.round(bytes / 1000)} KB in ${files.size} files`);
    assert.ok([...files].some((file) => file.endsWith("engine.js")));
    assert.ok(bytes < 600_000);
  });
}
