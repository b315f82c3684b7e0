// Keeps the address, the form and the picture in step.
"use strict";

const ROWS_WITHOUT_END = 24;
const OTHER_SEEDS = 6;

/** A drag has one frame for each step, so it leaves reasons and other seeds until it ends. */
let dragging = false;

/** @type {Link} */
let link = readLink("");

/** The last scenario that was sound, which the picture shows and the exports give. @type {Fields | undefined} */
let lastGood;

const jsonBox = /** @type {HTMLTextAreaElement} */ (byId("json"));
const compareMenu = /** @type {HTMLSelectElement} */ (byId("compare"));

/** The width inside a card of the stage. It is measured on a resize only, since that lays out the page. */
let room = 0;

function showsAnswers() {
  return link.view === "answers" && Boolean(rulebookOf(link.scenario.ruleset)?.analyzes);
}

function playTurns() {
  const { scenario, compare } = link;
  const seeds = dragging ? 0 : OTHER_SEEDS;
  const answer = engine.play(scenario, ROWS_WITHOUT_END, seeds, !dragging);
  if (answer.value) {
    const { until, turns } = answer.value;
    lastGood = { ruleset: scenario.ruleset, until: String(until), ...structuredClone(scenario) };
    showTurns(answer.value, textOf(scenario.ruleset), Boolean(compare), room);
    if (compare)
      showCompared(
        engine.play(underRuleset(scenario, compare), Math.max(1, turns.length), seeds, !dragging),
        compare,
        room,
      );
    else byId("compared").replaceChildren();
  }
  return answer;
}

function workOutAnswers() {
  const answer = engine.analyze(link.scenario);
  if (answer.value) {
    lastGood = structuredClone(link.scenario);
    showAnswers(answer.value, link, room);
  }
  return answer;
}

function redraw() {
  const answer = showsAnswers() ? workOutAnswers() : playTurns();
  const [fault] = answer.faults;
  markFields(answer);
  byId("stale").hidden = !fault;
  byId("stale").textContent = fault
    ? `${lastGood ? "This is the last good picture" : "Nothing can be drawn yet"}: ${withoutSource(fault.text)}`
    : "";
  for (const id of ["export", "csv"]) byId(id).toggleAttribute("disabled", !lastGood);
}

/** Draws all that does not change in a drag. */
function drawFrame() {
  const answers = showsAnswers();
  const book = rulebookOf(link.scenario.ruleset);
  const example = EXAMPLES.find((known) => known.name === link.example && Boolean(known.view) === answers);
  document.body.classList.toggle("answers", answers);
  byId("title").textContent =
    example?.title ??
    (answers ? `Exact answers under ${book?.name}` : `Who acts when${book ? ` under ${book.name}` : ""}`);
  byId("idea").textContent =
    example?.idea ?? "Change any value. The address holds this scenario, so a link shares it and Back undoes.";
  document.title = `${byId("title").textContent} · Turnwheel lab`;
  byId("answers-view").hidden = !answers;
  for (const id of ["turns-view", "table-view", "examples"]) byId(id).hidden = answers;
  for (const anchor of document.querySelectorAll("nav a")) {
    const here =
      anchor.id === "to-lab"
        ? !answers
        : anchor.getAttribute("href") === `#example=${answers ? book?.name : example?.name}`;
    anchor.setAttribute("aria-current", here ? "page" : "false");
  }
  byId("to-answers").hidden = !book?.analyzes;
  byId("to-answers").setAttribute("href", writeLink({ ...link, view: "answers" }));
  compareMenu.value = link.compare;
  const policies = Object.entries(book?.policies ?? {}).flatMap(([topic, statement]) => [
    html("dt", {}, topic),
    html("dd", {}, statement),
  ]);
  byId("policies").hidden = !book;
  byId("policies").replaceChildren(html("h2", {}, `How ${book?.name} keeps time`), html("dl", {}, ...policies));
  if (document.activeElement !== jsonBox) jsonBox.value = asJson(link.scenario, 2);
  room = byId("stage").clientWidth - 34;
}

/** Puts the scenario in the address, as a step that Back undoes. */
function commit() {
  const address = writeLink(link);
  const tooLong = asJson(link.scenario).length > MOST_CHARACTERS;
  if (address !== location.hash && !tooLong) history.pushState(null, "", address);
  showLinkFault(
    tooLong
      ? `This scenario has grown past the ${MOST_CHARACTERS} characters that a link holds. Export it to keep it.`
      : "",
  );
  drawFrame();
}

/** @param {string} text */
function showLinkFault(text) {
  byId("link-fault").hidden = !text;
  byId("link-fault").textContent = text;
}

/** @type {Edits} */
const edits = {
  preview: redraw,
  commit,
  rebuild(focus) {
    drawAll();
    commit();
    const part = document.querySelector(`[data-path="${CSS.escape(focus)}"]`);
    /** @type {HTMLElement | null | undefined} */ (part?.querySelector("input, select, button"))?.focus();
  },
};

function drawAll() {
  dragging = false;
  // An end that is fixed keeps the axis still while a speed is dragged.
  const end =
    link.scenario.until === undefined ? engine.play(link.scenario, ROWS_WITHOUT_END, 0, false).value?.until : undefined;
  if (end !== undefined) link.scenario.until = String(end);
  drawForm(link, edits);
  drawFrame();
  redraw();
}

function openAddress() {
  try {
    link = readLink(location.hash);
    showLinkFault("");
    byId("json-fault").textContent = "";
    drawAll();
  } catch (e) {
    if (!(e instanceof BadLink)) throw e;
    drawAll();
    const kept = e.text ? " Its text is under “The scenario as JSON”, to be mended." : "";
    showLinkFault(`This link could not be opened: ${e.message}.${kept} What you see is another scenario.`);
    if (e.text) jsonBox.value = e.text;
    byId("source").toggleAttribute("open", Boolean(e.text));
  }
}

/** @param {HTMLElement} button @param {string} text */
async function copy(button, text) {
  const label = (button.dataset.label ??= button.textContent ?? "");
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 1500);
  } catch {
    prompt("The browser did not let the page copy this. Copy it from here:", text);
  }
}

byId("examples").append(
  ...EXAMPLES.filter((example) => !example.view).map((example) =>
    html("a", { href: `#example=${example.name}` }, example.label),
  ),
);
compareMenu.append(new Option("nothing", ""), ...engine.rulesets().map((name) => new Option(name)));
compareMenu.onchange = () => {
  link.compare = compareMenu.value;
  commit();
  redraw();
};
jsonBox.onchange = () => {
  try {
    link.scenario = readScenario(jsonBox.value);
    byId("json-fault").textContent = "";
    drawAll();
    commit();
  } catch (e) {
    if (!(e instanceof BadLink)) throw e;
    byId("json-fault").textContent = `This cannot be read: ${e.message}.`;
  }
};
byId("copy-link").onclick = () => copy(byId("copy-link"), location.href);
byId("copy-java").onclick = () => copy(byId("copy-java"), byId("java-text").textContent ?? "");
byId("csv").onclick = () => lastGood && download("turns.csv", engine.csv(lastGood).value ?? "");
byId("save-file").onclick = () => download("scenario.yaml", byId("file-text").textContent ?? "");
byId("export").onclick = () => {
  if (!lastGood) return;
  byId("file-text").textContent = asFile(lastGood);
  byId("java-text").textContent = engine.java(lastGood).value ?? "";
  /** @type {HTMLDialogElement} */ (byId("exports")).showModal();
};
byId("form").addEventListener(
  "input",
  ({ target }) => (dragging = /** @type {HTMLInputElement} */ (target).type === "range"),
  true,
);
for (const end of ["change", "pointerup"]) {
  byId("form").addEventListener(end, () => {
    if (!dragging) return;
    dragging = false;
    redraw();
  });
}
addEventListener("hashchange", openAddress);
new ResizeObserver(() => {
  if (room === byId("stage").clientWidth - 34) return;
  room = byId("stage").clientWidth - 34;
  requestAnimationFrame(redraw);
}).observe(byId("stage"));
openAddress();
