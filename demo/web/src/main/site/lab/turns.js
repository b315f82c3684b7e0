// The lab's main view: lanes, the reason for the turn that is pointed at, and the table.
/* exported showTurns, showCompared, fillTable */
"use strict";

/** Fills a table, and keeps the cells that it has, since a drag changes few of them. @param {HTMLTableElement} table @param {string[]} columns @param {string[][]} rows */
function fillTable(table, columns, rows) {
  if (table.dataset.columns !== columns.join()) {
    table.dataset.columns = columns.join();
    table.replaceChildren(
      html("thead", {}, html("tr", {}, ...columns.map((name) => html("th", { scope: "col" }, name)))),
      html("tbody"),
    );
  }
  const body = table.tBodies[0];
  const kept = [...body.rows];
  kept.slice(rows.length).forEach((row) => row.remove());
  return rows.map((cells, i) => {
    const row = kept[i] ?? body.appendChild(html("tr", {}, ...cells.map(() => html("td"))));
    cells.forEach((text, j) => {
      if (row.cells[j].textContent !== text) row.cells[j].textContent = text;
    });
    return row;
  });
}

/** The turns that each set of lanes showed when other seeds were last tried. @type {Map<HTMLElement, Turn[]>} */
const lastSampled = new Map();

/** In a play with no other seeds, each actor's nth turn stays as uncertain as it was. @param {HTMLElement} host @param {Play} play */
function keepUncertainty(host, play) {
  if (play.otherSeeds) {
    lastSampled.set(host, play.turns);
    return;
  }
  for (const { id } of play.lanes) {
    const before = lastSampled.get(host)?.filter((turn) => turn.lane === id) ?? [];
    play.turns
      .filter((turn) => turn.lane === id)
      .forEach((turn, i) => (turn.moved = (before[i] ?? before.at(-1))?.moved ?? 0));
  }
}

let tableTimer = 0;

/** @param {Play} play */
function showLegend(play) {
  const uncertain = play.turns.some((turn) => turn.moved);
  byId("reason").replaceChildren(
    html("span", { class: "hint" }, "Point at a turn, or tab to one, to see why it comes then."),
    uncertain ? html("span", { class: "hint legend" }, "A hollow turn depends on the dice.") : "",
  );
}

/** @param {Play} play @param {number} index */
function showReason(play, index) {
  const { cells, reason, moved, earliest, latest } = play.turns[index];
  const where = latest > earliest ? `, from ${earliest} to ${latest}` : "";
  byId("reason").replaceChildren(
    html("span", {}, html("strong", {}, html("bdi", {}, cells[1])), ` · ${cells[2]} at ${cells[0]}`),
    html("span", { class: "why" }, reason || "The ruleset gives no reason for this turn."),
    moved
      ? html(
          "span",
          { class: "hint legend" },
          `It falls elsewhere under ${moved} of ${play.otherSeeds} other seeds${where}.`,
        )
      : "",
  );
}

/** Lights a turn in its lanes and in the table. @param {HTMLElement} host @param {Play} play @param {number} index @param {boolean} reveal */
function pointAt(host, play, index, reveal) {
  document.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
  host.querySelector(`[data-turn="${index}"]`)?.classList.add("lit");
  const row = host.id === "lanes" ? byId("turns").querySelectorAll("tbody tr")[index] : undefined;
  row?.classList.add("lit");
  if (row instanceof HTMLElement && reveal) {
    const box = /** @type {HTMLElement} */ (row.closest(".scroll"));
    const top = row.offsetTop - box.scrollTop;
    if (top < 40 || top > box.clientHeight - 40) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }
  showReason(play, index);
}

/** @param {HTMLElement} host @param {Play} play @param {string} ruleset @param {boolean} headed @param {number} room */
function showLanes(host, play, ruleset, headed, room) {
  keepUncertainty(host, play);
  const scrolled = host.dataset.scrolled;
  host.replaceChildren(
    headed ? html("h3", {}, ruleset, html("small", {}, rulebookOf(ruleset)?.description ?? "")) : "",
    drawLanes(play, ruleset, room),
    ...play.notes.map((note) => html("p", { class: "note" }, withoutSource(note))),
  );
  if (scrolled) host.querySelector(".track")?.scrollTo(+scrolled, 0);
  // Asking for the offset later would lay out the page in the middle of a redraw.
  host.querySelector(".track")?.addEventListener("scroll", ({ target }) => {
    host.dataset.scrolled = String(/** @type {Element} */ (target).scrollLeft || "");
  });
  /** @param {Event} event */
  const indexOf = (event) =>
    Number(/** @type {Element} */ (event.target).closest("[data-turn]")?.getAttribute("data-turn") ?? NaN);
  /** @param {Event} event */
  const point = (event) => indexOf(event) >= 0 && pointAt(host, play, indexOf(event), true);
  host.onpointerover = point;
  host.querySelector(".lanes")?.addEventListener("focusin", point);
  host.onkeydown = (event) => {
    const from = indexOf(event);
    const to = {
      ArrowLeft: from - 1,
      ArrowUp: from - 1,
      ArrowRight: from + 1,
      ArrowDown: from + 1,
      Home: 0,
      End: play.turns.length - 1,
    }[event.key];
    const mark = host.querySelector(`[data-turn="${to}"]`);
    if (!(mark instanceof SVGElement)) return;
    event.preventDefault();
    host.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    mark.tabIndex = 0;
    mark.focus();
  };
}

/** A message about a file starts with its name and line, and a form has neither. @param {string} message */
function withoutSource(message) {
  return message.replace(/^the scenario(:\d+)?: (warning: )?/, "");
}

/** @param {Play} play @param {string} ruleset @param {boolean} headed @param {number} room */
function showTurns(play, ruleset, headed, room) {
  showLanes(byId("lanes"), play, ruleset, headed, room);
  clearTimeout(tableTimer);
  // Laying out the table takes as long as the lanes do, so in a drag it waits for a pause.
  if (play.otherSeeds) showTable(play);
  else tableTimer = window.setTimeout(showTable, 60, play);
}

/** @param {Play} play */
function showTable(play) {
  showLegend(play);
  const entries = new Map(play.lanes.map((lane) => [lane.id, `hue${lane.entry % 8}`]));
  const table = /** @type {HTMLTableElement} */ (byId("turns"));
  fillTable(
    table,
    play.columns,
    play.turns.map((turn) => turn.cells),
  ).forEach((row, i) => {
    const tone = `${entries.get(play.turns[i].lane) ?? "world"}${play.turns[i].moved ? " uncertain" : ""}`;
    if (row.className !== tone) row.className = tone;
    row.onpointerenter = () => pointAt(byId("lanes"), play, i, false);
  });
  byId("turn-count").textContent = play.turns.length === 1 ? "1 turn" : `${play.turns.length} turns`;
}

/** @param {Answer<Play>} answer @param {string} ruleset @param {number} room */
function showCompared({ value, faults, warnings }, ruleset, room) {
  const host = byId("compared");
  if (value) showLanes(host, value, ruleset, true, room);
  else host.replaceChildren(html("h3", {}, ruleset));
  const remarks = new Set([...faults, ...warnings].map((mark) => withoutSource(mark.text)));
  host.append(...[...remarks].map((text) => html("p", { class: "note" }, text)));
}
