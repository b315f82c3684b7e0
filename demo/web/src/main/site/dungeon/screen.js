// Draws a frame: whole in a window that has room for it, and folded into one column on a phone.
/* exported drawWhole, drawFolded, keysOn */
"use strict";

/** The colour behind a frame, as the terminal game has it. */
const NIGHT = 0x0b0c12;

const MESSAGES_FOLDED = 3;

/** @param {number} rgb */
function colourOf(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** @param {Run} run @param {boolean} gridded whether it takes exactly its columns, whichever font has its characters */
function drawRun([, text, colour, paper, bold, spot], gridded) {
  const span = html("span", { "data-spot": spot || undefined, class: bold && "bold" }, text);
  span.style.color = colourOf(colour);
  if (paper !== NIGHT) span.style.backgroundColor = colourOf(paper);
  if (gridded) span.style.width = `${text.length}ch`;
  return span;
}

/** @param {Run[]} runs */
function drawRow(runs) {
  return html("div", { class: "row" }, ...runs.map((run) => drawRun(run, true)));
}

/** The rows on show, as JSON. One that has not changed is left alone. @type {string[]} */
let rowsShown = [];

/** @param {HTMLElement} screen @param {Frame} frame */
function drawWhole(screen, frame) {
  if (rowsShown.length !== frame.rows.length) {
    rowsShown = [];
    screen.replaceChildren(...frame.rows.map(() => html("div")));
  }
  frame.rows.forEach((runs, y) => {
    const json = JSON.stringify(runs);
    if (rowsShown[y] !== json) screen.children[y].replaceWith(drawRow(runs));
    rowsShown[y] = json;
  });
}

/** @param {Run[]} runs */
function textOfRow(runs) {
  return runs.map((run) => run[1]).join("");
}

/** Returns the part of a row between two columns. @param {Run[]} runs @param {number} from @param {number} to @returns {Run[]} */
function cut(runs, from, to) {
  return runs.flatMap(([x, text, ...rest]) => {
    const part = text.slice(Math.max(0, from - x), Math.max(0, to - x));
    return part ? [/** @type {Run} */ ([Math.max(x, from), part, ...rest])] : [];
  });
}

/** Rows that keep their columns, at the size at which they fill the width. @param {Run[][]} rows @param {number} columns @param {string} name */
function drawBlock(rows, columns, name) {
  return html("div", { class: `block ${name}`, style: `--columns:${columns}` }, ...rows.map(drawRow));
}

/** A row that wraps as text does. One that can be picked is a button. @param {Run[]} runs */
function drawProse(runs) {
  const spot = runs.find((run) => run[5])?.[5];
  const paper = runs.find((run) => run[3] !== NIGHT)?.[3];
  const row = html(
    spot ? "button" : "p",
    { class: "prose", "data-spot": spot },
    ...runs.map((run) => drawRun(run, false)),
  );
  if (spot && paper !== undefined) row.style.backgroundColor = colourOf(paper);
  return row;
}

/** @param {Run[]} runs */
function hasText(runs) {
  return textOfRow(runs).trim() !== "";
}

/** Lanes keep their columns. A heading loses its rule, and the rows of one sentence or entry run together. @param {Run[][]} rows @param {number} width */
function flow(rows, width) {
  /** @param {Run[] | undefined} runs */
  const isLane = (runs) => /[■━┊│║]|─[^─ ]/.test(textOfRow(runs ?? []));
  /** @param {Run[]} runs */
  const spotIn = (runs) => runs.find((run) => run[5])?.[5];
  /** @type {{runs: Run[], drawn: boolean}[]} */
  const parts = [];
  rows.forEach((runs, y) => {
    const drawn = isLane(runs) || isLane(rows[y + 1]);
    const text = textOfRow(runs);
    const kept = drawn || !text.includes("─") ? runs : cut(runs, 0, text.indexOf("─"));
    const above = textOfRow(rows[y - 1] ?? []).trimEnd();
    const goesOn = spotIn(runs)
      ? spotIn(runs) === spotIn(rows[y - 1] ?? [])
      : above.length > width - 16 && /[\w,]$/.test(above);
    const last = parts.at(-1);
    if (goesOn && !drawn && last && !last.drawn) last.runs.push(...kept);
    else if (hasText(kept)) parts.push({ runs: [...kept], drawn });
  });
  return parts.map(({ runs, drawn }) => (drawn ? drawBlock([runs], width, "") : drawProse(runs)));
}

/** The last row is left out, since its keys become buttons. @param {HTMLElement} screen @param {Frame} frame */
function drawFolded(screen, frame) {
  rowsShown = [];
  const rows = frame.rows.slice(0, -1);
  /** @param {Run[]} runs */
  const isMapRow = (runs) =>
    runs.some((run) => run[6] === "cell" && run[0] === 0) && runs.filter((run) => run[6] === "cell").length > 20;
  const question = frame.rows[rows.length].filter((run) => !run[5] && run[3] !== frame.rows[rows.length].at(-1)?.[3]);
  const asked = hasText(question) ? [drawProse(question)] : [];
  const map = rows.filter(isMapRow);
  if (!map.length) {
    screen.replaceChildren(...flow(rows, frame.width), ...asked);
    return;
  }
  const top = rows.indexOf(map[0]);
  let edge = 0;
  for (const [x, text, , , , , kind] of map[0]) edge = x === edge && kind === "cell" ? x + text.length : edge;
  const panel = map.map((runs) => cut(runs, edge + 1, frame.width)).filter(hasText);
  const below = flow(rows.slice(top + map.length), frame.width);
  screen.replaceChildren(
    ...rows.slice(0, top).map(drawProse),
    drawBlock(
      map.map((runs) => cut(runs, 0, edge)),
      edge,
      "map",
    ),
    ...asked,
    ...below.filter((part) => !part.matches("p")),
    ...below.filter((part) => part.matches("p")).slice(-MESSAGES_FOLDED),
    drawBlock(panel, frame.width - edge - 1, "panel"),
  );
}

/** Returns the keys that a frame's last row offers, each with its words. @param {Frame} frame */
function keysOn(frame) {
  /** @type {Map<number, string>} */
  const keys = new Map();
  for (const [, text, , , , spot] of frame.rows[frame.rows.length - 1]) {
    if (spot) keys.set(spot, (keys.get(spot) ?? "") + text);
  }
  return keys;
}
