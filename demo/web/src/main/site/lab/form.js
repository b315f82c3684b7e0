// The form: the rules, a card for each actor, and the script's steps.
/* exported drawForm */
"use strict";

/** The words of a scenario file, which belong to no rulebook. Their limits are the reader's to check. @type {Record<string, Field>} */
const WORDS = {
  until: { name: "until", type: "text", help: "The last tick that is played", examples: [] },
  seed: { name: "seed", type: "text", help: "Seeds the dice (default 1)", examples: [] },
  count: { name: "count", type: "number", help: "How many there are (default 1)", examples: [], least: 1, whole: true },
  cost: {
    name: "cost",
    type: "number",
    help: "Percent of the normal cost (default 100)",
    examples: [],
    least: 0,
    whole: true,
  },
};

/** @param {string} tone @param {string} path @param {(Node | string)[]} children */
function formPart(tone, path, ...children) {
  return html("div", { class: tone, "data-path": path }, ...children, html("p", { class: "message" }));
}

/** @param {Link} link @param {Rulebook | undefined} book @param {Edits} edits */
function rulesCard(link, book, edits) {
  const { scenario } = link;
  const menu = html("select", { id: "ruleset" }, ...engine.rulesets().map((name) => new Option(name)));
  menu.value = book?.name ?? "";
  menu.onchange = () => {
    link.scenario = underRuleset(scenario, menu.value);
    link.example = "";
    edits.rebuild("/ruleset");
  };
  const options = isMap(scenario.options) ? scenario.options : {};
  const known = book?.options ?? [];
  const keep = () => {
    scenario.options = options;
    if (!Object.keys(options).length) delete scenario.options;
  };
  /** @type {Edits} */
  const optionEdits = {
    commit: edits.commit,
    preview: () => (keep(), edits.preview()),
    rebuild: (path) => (keep(), edits.rebuild(path)),
  };
  return formPart(
    "card",
    "",
    formPart(
      "field",
      "/ruleset",
      html("label", { for: "ruleset" }, "ruleset"),
      html("div", { class: "controls" }, menu),
    ),
    html("p", { class: "about" }, book?.description ?? ""),
    formPart(
      "",
      "/options",
      ...keyRows(options, known, "/options", optionEdits, { always: known.map((field) => field.name) }).rows,
    ),
    html(
      "div",
      { class: "pair" },
      ...[WORDS.until, WORDS.seed].map((field) => keyRow(scenario, field.name, field, `/${field.name}`, edits, true)),
    ),
  );
}

/** @param {Fields} actor @param {number} index @param {Field[]} fields @param {string} actorPath @param {Edits} edits */
function actionPart(actor, index, fields, actorPath, edits) {
  const does = listOf(actor.does);
  const given = does[index];
  const action = (does[index] = isMap(given) ? given : { action: given });
  const path = `${actorPath}/does/${index}`;
  const kind = html("input", {
    value: textOf(action.action),
    placeholder: "attack",
    list: "kinds",
    maxlength: 100,
    "aria-label": "The kind of action",
  });
  kind.oninput = () => {
    if (kind.value.trim()) action.action = kind.value.trim().normalize();
    else delete action.action;
    edits.preview();
  };
  kind.onchange = edits.commit;
  const { rows, menu } = keyRows(action, fields, path, edits, { skip: ["action"] });
  const remove = smallButton("×", "Remove this action", () => {
    does.splice(index, 1);
    if (!does.length) delete actor.does;
    edits.rebuild(actorPath);
  });
  return formPart(
    "action",
    path,
    html("div", { class: "head" }, html("span", {}, index ? "then" : "does"), kind, menu, remove),
    ...rows,
  );
}

/** @param {Fields} scenario @param {Fields} actor @param {number} index @param {Rulebook} book @param {Edits} edits */
function actorCard(scenario, actor, index, book, edits) {
  const path = `/actors/${index}`;
  const name = html("input", {
    class: "name",
    value: textOf(actor.name),
    maxlength: 100,
    spellcheck: "false",
    "aria-label": "The actor's name",
  });
  // Found before the typing begins, since a name may pass through another actor's on its way.
  let mentions = mentionsOf(scenario, "");
  name.onfocus = () => (mentions = mentionsOf(scenario, textOf(actor.name)));
  name.oninput = () => {
    const text = (actor.name = name.value.trim().normalize());
    mentions.forEach((rename) => rename(text));
    edits.preview();
  };
  name.onchange = edits.commit;
  const remove = smallButton("×", "Remove this actor", () => {
    listOf(scenario.actors).splice(index, 1);
    edits.rebuild("/actors");
  });
  const hasOwnKeys = book.actor.some(
    (field) => field.fullName !== field.name && (field.name in actor || `${field.fullName}` in actor),
  );
  const { rows, menu } = keyRows(actor, [...book.actor, WORDS.count], path, edits, {
    always: hasOwnKeys ? ["role"] : ["role", "pace"],
    skip: ["name", "does"],
  });
  if (actor.does) actor.does = listOf(actor.does);
  /** @type {Field} */
  const target = {
    name: "target",
    type: "text",
    help: "The actor at whom it is aimed",
    examples: mapsOf(scenario.actors).map((other) => textOf(other.name)),
  };
  const actions = listOf(actor.does).map((_, i) =>
    actionPart(actor, i, [WORDS.cost, target, ...book.action], path, edits),
  );
  const add = html("button", { class: "add" }, "+ action");
  add.onclick = () => {
    actor.does = [...listOf(actor.does), { action: "attack", cost: "100" }];
    edits.rebuild(`${path}/does/${actions.length}`);
  };
  return formPart(
    `card actor hue${index % 8}`,
    path,
    html("div", { class: "head" }, html("span", { class: "dot" }), name, menu, add, remove),
    ...rows,
    ...actions,
  );
}

/** Lists what only the JSON can edit, to be read or removed. @param {Fields} scenario @param {Edits} edits */
function scriptCard(scenario, edits) {
  const steps = listOf(scenario.script);
  if (!steps.length) return "";
  scenario.script = steps;
  const parts = steps.map((step, i) => {
    const remove = smallButton("×", "Remove this step", () => {
      steps.splice(i, 1);
      if (!steps.length) delete scenario.script;
      edits.rebuild("/actors");
    });
    return formPart("step", `/script/${i}`, html("div", { class: "head" }, html("code", {}, asFlow(step)), remove));
  });
  return formPart("card", "/script", html("h2", {}, "Script"), ...parts);
}

/** @param {Link} link @param {Edits} edits */
function drawForm(link, edits) {
  const { scenario } = link;
  const book = rulebookOf(scenario.ruleset);
  const actors = (scenario.actors = listOf(scenario.actors));
  const add = html("button", { id: "add-actor" }, "+ Add an actor");
  add.onclick = () => {
    const taken = everyoneIn(scenario).map((actor) => textOf(actor.name));
    let number = actors.length + 1;
    while (taken.includes(`foe ${number}`)) number++;
    actors.push({ name: `foe ${number}` });
    edits.rebuild(`/actors/${actors.length - 1}`);
  };
  // Past the page's limit the scenario is refused anyway, and thousands of cards would hold up the tab.
  const cards = actors
    .slice(0, 101)
    .map((actor, i) => (book && isMap(actor) ? actorCard(scenario, actor, i, book, edits) : ""));
  byId("form").replaceChildren(
    rulesCard(link, book, edits),
    ...cards,
    formPart("more", "/actors", add),
    scriptCard(scenario, edits),
    html(
      "datalist",
      { id: "kinds" },
      ...[...new Set(["attack", "move", "wait", ...(book?.kinds ?? [])])].map((kind) => new Option(kind)),
    ),
  );
}
