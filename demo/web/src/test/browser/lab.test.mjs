import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { parse } from "yaml";
import { browser, downloaded, follow, linkTo, newWindow, offences, open, ROOT, turnwheel } from "./site.mjs";

const CASES = `${ROOT}demo/src/test/resources/cases`;
const DUEL = {
  ruleset: "queue",
  until: 200,
  actors: [
    { name: "hero", role: "player" },
    { name: "wolf", speed: 125 },
  ],
};
const DUEL_ROWS = ["0,hero,attack", "80,wolf,attack", "100,hero,attack", "160,wolf,attack", "200,hero,attack"];
const WOLF_SPEED = '[data-path="/actors/1/speed"]';

const scratch = mkdtempSync(`${tmpdir()}/turnwheel-`);
const page = await open(await newWindow(), "lab.html");
afterEach(() => assert.deepEqual(offences.splice(0), []));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {string} selector */
const rowsOf = (selector) =>
  page.$$eval(selector, (rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join()));
const turns = () => rowsOf("#turns tbody tr");

/** @param {unknown} scenario @param {string} more */
const show = (scenario, more = "") => follow(page, `${linkTo(scenario)}${more}&visit=${++visits}`);
let visits = 0;

/** Runs all the files in one go, and returns the CSV of each. @param {string[]} files */
const sim = (files) => turnwheel(["sim", "--format", "csv", ...files]).split(/^(?=time,actor,action)/m);

/** @param {string} name */
async function exportFile(name) {
  await page.click("#export");
  writeFileSync(`${scratch}/${name}`, await downloaded(page, "#save-file"));
  await page.keyboard.press("Escape");
  return `${scratch}/${name}`;
}

test("each case has the rows of sim in the table, the CSV and the exported file", async () => {
  const names = readdirSync(CASES).filter((name) => name.endsWith(".yaml"));
  assert.ok(names.length >= 18);
  const expected = sim(names.map((name) => `${CASES}/${name}`));
  for (const [i, name] of names.entries()) {
    await show(parse(readFileSync(`${CASES}/${name}`, "utf8")));
    assert.deepEqual(await rowsOf("#turns tr"), expected[i].trimEnd().split("\n"), name);
    const [csv, file] = await page.evaluate(() => [engine.csv(lastGood ?? {}).value, asFile(lastGood ?? {})]);
    assert.equal(csv, expected[i], name);
    writeFileSync(`${scratch}/${name}`, file ?? "");
  }
  assert.deepEqual(sim(names.map((name) => `${scratch}/${name}`)), expected);
});

test("each case of analyze has its expected figures", async () => {
  for (const name of ["achra-breakpoints", "crawl-weapon-delays", "etrian-order"]) {
    const text = readFileSync(`${CASES}/${name}.yaml`, "utf8");
    const table = `[data-table="${/--table (\S+)/.exec(text)?.[1]}"]`;
    await show(parse(text), "&view=answers");
    await page.$eval(`${table} details`, (details) => details.setAttribute("open", ""));
    await page.waitForSelector(`${table} td`);
    assert.deepEqual(await rowsOf(`${table} tr`), readFileSync(`${CASES}/${name}.csv`, "utf8").trimEnd().split("\n"));
  }
});

test("every example draws without a fault or warning, and fits a phone", async () => {
  const phone = await open(await newWindow({ viewport: { width: 360, height: 740 } }), "lab.html");
  for (const name of await phone.evaluate(() => EXAMPLES.map((example) => example.name))) {
    await follow(phone, `#example=${name}`);
    assert.equal(await phone.locator(".wrong, .doubtful, .note").count(), 0, name);
    assert.ok(await phone.locator(".turn:visible, .chart:visible").count(), name);
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
  assert.equal(await phone.locator(".formation .leak").count(), 2, "slots 2 and 3 leak to the monsters in 0 and 1");
});

test("every key of every ruleset can be added, and has a value that it takes", async () => {
  const refused = await page.evaluate(() =>
    engine
      .rulesets()
      .flatMap((ruleset) =>
        (rulebookOf(ruleset)?.actor ?? []).flatMap((field) =>
          engine
            .play(
              { ruleset, until: "1", actors: [{ name: "a", role: "player", [field.name]: startOf(field) }] },
              1,
              0,
              false,
            )
            .faults.filter((fault) => /must be|no value/.test(fault.text)),
        ),
      ),
  );
  assert.deepEqual(refused, []);
});

test("a drag redraws as it goes, and is one step for Back", async () => {
  await show(DUEL);
  const slider = page.locator(`${WOLF_SPEED} [type=range]`);
  await slider.hover();
  await page.mouse.down();
  await page.mouse.move(0, 0, { steps: 4 });
  assert.equal(await page.locator("#lanes .turn").count(), 3);
  await page.waitForSelector("#turns tbody tr:nth-child(4)", { state: "detached" });
  assert.deepEqual(
    await turns(),
    DUEL_ROWS.filter((row) => row.includes("hero")),
    "speed 0 never acts",
  );
  await page.mouse.up();
  assert.match(await page.evaluate(() => decodeURIComponent(location.hash)), /"speed":0/);
  await page.goBack();
  await page.waitForSelector("#turns tbody tr:nth-child(5)");
  assert.deepEqual(await turns(), DUEL_ROWS);
});

test("the keyboard adds an actor and an action, and reads a reason", async () => {
  await show(DUEL);
  await page.press("#add-actor", "Enter");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("imp");
  await page.press('[data-path="/actors/2"] button.add', "Enter");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("hex");
  assert.deepEqual(
    (await turns()).filter((row) => row.includes("imp")),
    ["100,imp,hex", "200,imp,hex"],
  );
  await page.press('#lanes [tabindex="0"]', "ArrowRight");
  assert.match(await page.innerText("#reason"), /wolf · attack at 80\n.*125/);
});

test("a new name follows into the script", async () => {
  await show({ ...DUEL, script: [{ after: "hero", turn: 2, remove: "wolf" }] });
  await page.fill('[data-path="/actors/1"] .name', "dog");
  assert.deepEqual(await turns(), ["0,hero,attack", "80,dog,attack", "100,hero,attack", "200,hero,attack"]);
});

test("a ruleset's own keys are kept through a visit to another", async () => {
  await show(DUEL);
  await page.selectOption("#compare", "round-robin");
  assert.match((await page.getAttribute('#compared [data-turn="1"]', "aria-label")) ?? "", /wolf: attack at 1/);
  await page.selectOption("#ruleset", "phases");
  assert.equal(await page.locator(".wrong").count(), 0);
  await page.selectOption("#ruleset", "queue");
  assert.deepEqual((await turns()).slice(0, 5), DUEL_ROWS);
});

test("only turns that depend on the dice look uncertain", async () => {
  await show({
    ruleset: "crawl",
    until: 200,
    actors: [
      { name: "hero", role: "player" },
      { name: "adder", speed: 13 },
    ],
  });
  assert.ok(await page.locator("#lanes .uncertain.hue1").count());
  await show(DUEL);
  assert.equal(await page.locator(".uncertain").count(), 0);
});

test("a wrong value is marked at its field, and the last good picture stays", async () => {
  await show(DUEL);
  await page.fill(`${WOLF_SPEED} [id]`, "1,5");
  assert.match(await page.innerText(`${WOLF_SPEED} .message`), /must be a whole number/);
  assert.deepEqual(await turns(), DUEL_ROWS);
  await page.fill(`${WOLF_SPEED} [id]`, "125");
  assert.equal(await page.locator(".wrong, #stale:visible").count(), 0);
});

test("a damaged link is explained, and its text is kept", async () => {
  const cut = JSON.stringify(DUEL).slice(0, -9);
  await show(cut);
  assert.match(await page.innerText("#link-fault"), /cut off/);
  assert.equal(await page.inputValue("#json"), cut);
  await page.fill("#json", JSON.stringify(DUEL));
  await page.locator("#json").blur();
  assert.deepEqual(await turns(), DUEL_ROWS);
  assert.ok(await page.isHidden("#link-fault"));
});

test("a scenario that is too large is refused at its limit", async () => {
  /** @type {[object, RegExp][]} */
  const cases = [
    [{ actors: [{ name: "rat", count: 1e6 }] }, /100 actors/],
    [{ until: 1e15 }, /1000000 ticks/],
    [{ until: 1e6 }, /2000 turns/],
    [{ templates: "x".repeat(20_000) }, /takes 20000/],
  ];
  for (const [change, limit] of cases) {
    await show({ ...DUEL, ...change });
    assert.match((await page.locator(".alert:visible").allInnerTexts()).join(), limit);
  }
});

test("names stay text, and a seed keeps all its digits", async () => {
  const names = ["<img src=x onerror=alert(1)>", '=1+1, "é" #: \u0085.', "null", "world"];
  const actors = JSON.stringify(names.map((name) => ({ name, speed: 13 })));
  await show(`{"ruleset":"crawl","until":90,"seed":9007199254740993,"actors":${actors}}`);
  assert.deepEqual(await page.locator("#lanes bdi").allTextContents(), names);
  assert.equal(await page.locator("main img").count(), 0);
  const file = await exportFile("names.yaml");
  assert.match(readFileSync(file, "utf8"), /seed: 9007199254740993/);
  assert.equal(await downloaded(page, "#csv"), sim([file])[0]);
});
