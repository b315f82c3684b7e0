// A game's page: each of its analyst's tables as sentences and a chart, with the figures folded away.
/* exported showAnswers */
"use strict";

/** @param {Analysis} analysis @param {Link} link @param {number} room */
function showAnswers({ cast, tables }, link, room) {
  const host = byId("answers-view");
  const open = [...host.querySelectorAll("details")].map((details) => details.open);
  const names = mapsOf(link.scenario.actors).map((actor) => textOf(actor.name));
  const cards = tables.map((table, t) => {
    const owners = table.series.map((series) =>
      names.findIndex((name) => series.name === name || series.name.startsWith(`${name}: `)),
    );
    const distinct = !owners.includes(-1) && new Set(owners).size === owners.length;
    const figures = html("table");
    const details = html(
      "details",
      { open: open[t], hidden: !table.rows.length },
      html("summary", {}, "The exact figures"),
      html("div", { class: "scroll", tabindex: 0 }, figures),
    );
    details.ontoggle = () => fillTable(figures, table.columns, table.rows);
    if (open[t]) fillTable(figures, table.columns, table.rows);
    const picture =
      table.name === "knighthood" && table.rows.length
        ? drawFormation(table, cast, room)
        : table.series.length
          ? drawChart(table, room, (_, s) => `hue${(distinct ? owners[s] : s) % 8}`)
          : "";
    return html(
      "section",
      { class: "card", "data-table": table.name },
      html("h2", {}, table.about),
      ...table.answers.map((sentence) =>
        html("p", { class: table.answers.length > 2 ? "answer many" : "answer" }, withoutSource(sentence)),
      ),
      picture,
      details,
    );
  });
  const lanes = html("a", { href: writeLink({ ...link, view: "" }) }, "See these actors' turns in the lab");
  host.replaceChildren(...cards, html("p", {}, lanes));
}
