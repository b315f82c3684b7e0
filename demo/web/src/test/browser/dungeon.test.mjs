import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { browser, downloaded, newWindow, offences, open, turnwheel } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const scratch = mkdtempSync(`${tmpdir()}/turnwheel-`);
afterEach(() => assert.deepEqual(offences.splice(0), []));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {Page} page */
const savesIn = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(".save."))
      .sort()
      .map((key) => localStorage[key]),
  );

/** Leaves out the wall clock, and the checksum that covers it. @param {string} save */
const stateOf = (save) => save.replace(/^(played-millis|checksum)\b.*$/gm, "");

/** @param {Page} page @param {string} text */
async function importFile(page, text) {
  await page.setInputFiles("#file", { name: "mine.sav", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForFunction(() => !picker.value);
}

/** Starts a game, or goes on with the last one, and waits a turn. @param {import("playwright-core").BrowserContext} context */
async function play(context) {
  const page = await open(context, "dungeon.html");
  await page.keyboard.press("Enter");
  await page.keyboard.press(".");
  return page;
}

for (const ruleset of ["achra", "crawl", "etrian", "gauge"]) {
  test(`under ${ruleset}, a save from the terminal and the same keys give the same game, which opens there again`, async () => {
    const file = `${scratch}/${ruleset}.sav`;
    const keys = "ooo\t\t\t\t\too\t\t\t.";
    /** @param {string} input @param {string[]} words */
    const inTerminal = (input, ...words) => {
      turnwheel(["play", "--save", file, ...words], { input, env: { ...process.env, XDG_DATA_HOME: scratch } });
      return readFileSync(file, "utf8");
    };
    const page = await open(await newWindow(), "dungeon.html");
    await importFile(page, inTerminal(".S", "--seed", "7", "--ruleset", ruleset));
    for (const key of keys) await page.keyboard.press(key === "\t" ? "Tab" : key);
    const exported = await downloaded(page, "#export");
    assert.equal(stateOf(exported), stateOf(inTerminal(`${keys}S`)));
    writeFileSync(file, exported);
    assert.notEqual(stateOf(inTerminal(".S")), stateOf(exported));
  });
}

test("a turn is saved at once, and two tabs on one game both keep theirs", async () => {
  const context = await newWindow();
  const first = await play(context);
  assert.equal((await savesIn(first)).length, 1);
  const second = await play(context);
  const [ofSecond] = await savesIn(second);
  await first.waitForFunction((text) => Object.values(localStorage).includes(text), ofSecond);
  await first.keyboard.type("..");
  assert.deepEqual(await savesIn(first), [ofSecond, await downloaded(first, "#export")]);
});

test("a damaged file is explained, and the game goes on", async () => {
  const page = await play(await newWindow());
  const [save] = await savesIn(page);
  await importFile(page, save.slice(0, 900));
  assert.match(await page.innerText("#trouble"), /mine.sav could not be opened: it is damaged or cut off/);
  assert.deepEqual((await savesIn(page)).map(stateOf), [stateOf(save)]);
});

test("with storage blocked or full, the game says so and still exports", async () => {
  const faults = {
    blocked: () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
    full: () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
      }
    },
  };
  for (const [word, fault] of Object.entries(faults)) {
    const context = await newWindow();
    await context.addInitScript(fault);
    const page = await play(context);
    assert.match(await page.innerText("#trouble"), new RegExp(`${word}.*Export`));
    assert.match(await downloaded(page, "#export"), /^turnwheel saved game/);
  }
});

test("a phone plays by taps alone, to the end of a game", async () => {
  const page = await open(
    await newWindow({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }),
    "dungeon.html",
  );
  await page.locator("#screen button", { hasText: "Crawl" }).first().tap();
  await page.tap('#pad [aria-label="wait"]');
  assert.equal((await savesIn(page)).length, 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const key of "E\x1bQ") await page.tap(`#keys [data-spot="${key.charCodeAt(0)}"]`);
  assert.match(await page.innerText("#screen"), /Give up/);
  await page.tap(`#keys [data-spot="${"y".charCodeAt(0)}"]`);
  assert.deepEqual(await savesIn(page), []);
  assert.match(await downloaded(page, "#export"), /^Turnwheel morgue file[^]*Wall clock +\d{4}-/);
});
