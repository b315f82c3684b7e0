// The scenario as a tree of text, and the edits that reach across it.
/* exported engine, rulebookOf, mapsOf, textOf, underRuleset, mentionsOf, asFile, asJson */
"use strict";

const engine = new LabEngine();

/** @type {Map<string, Rulebook>} */
const rulebooks = new Map();

/** @param {Tree | undefined} name @returns {Rulebook | undefined} */
function rulebookOf(name) {
  const normal = engine.normal(textOf(name));
  if (!rulebooks.has(normal) && engine.rulesets().includes(normal)) rulebooks.set(normal, engine.form(normal));
  return rulebooks.get(normal);
}

/** @param {Tree | undefined} tree @returns {tree is Fields} */
function isMap(tree) {
  return typeof tree === "object" && !Array.isArray(tree);
}

/** A lone value counts as a list of one, as in a file. @param {Tree | undefined} tree @returns {Tree[]} */
function listOf(tree) {
  return Array.isArray(tree) ? tree : tree ? [tree] : [];
}

/** @param {Tree | undefined} tree */
function mapsOf(tree) {
  return listOf(tree).filter(isMap);
}

/** @param {Tree | undefined} tree @returns {string} */
function textOf(tree) {
  return isMap(tree) ? JSON.stringify(tree) : Array.isArray(tree) ? tree.map(textOf).join(", ") : (tree ?? "");
}

/** Returns all actors, those that the script adds too. @param {Fields} scenario */
function everyoneIn(scenario) {
  return [...mapsOf(scenario.actors), ...mapsOf(scenario.script).flatMap((step) => mapsOf(step.add))];
}

/**
 * Returns a copy for another ruleset. The old one's keys get their full names, so they are kept but do not count. The
 * end is left open, since a tick of one ruleset is not a tick of another.
 * @param {Fields} scenario @param {string} ruleset
 */
function underRuleset(scenario, ruleset) {
  const copy = structuredClone(scenario);
  const from = rulebookOf(scenario.ruleset);
  const to = rulebookOf(ruleset);
  /** @param {Tree | undefined} maps @param {"options" | "actor" | "action" | "adjust"} place */
  const rename = (maps, place) => {
    for (const map of mapsOf(maps)) {
      /** @param {string} old @param {string} name */
      const move = (old, name) => {
        if (old === name || !Object.hasOwn(map, old)) return;
        map[name] ??= map[old];
        delete map[old];
      };
      from?.[place].forEach((field) => move(field.name, field.fullName ?? field.name));
      to?.[place].forEach((field) => move(field.fullName ?? field.name, field.name));
    }
  };
  rename(copy.options, "options");
  rename(everyoneIn(copy), "actor");
  everyoneIn(copy).forEach((actor) => rename(actor.does, "action"));
  for (const step of mapsOf(copy.script)) {
    rename(step.set, "actor");
    rename(step.adjust, "adjust");
  }
  copy.ruleset = ruleset;
  delete copy.until;
  delete copy.expect;
  return copy;
}

/** Returns a setter for each place that names an actor, so that a new name can follow. @param {Fields} scenario @param {string} name */
function mentionsOf(scenario, name) {
  /** @type {((name: string) => void)[]} */
  const setters = [];
  const actions = everyoneIn(scenario).flatMap((actor) => mapsOf(actor.does));
  for (const map of [...actions, ...mapsOf(scenario.script)]) {
    for (const word of ["after", "target", "remove"]) {
      const value = map[word];
      listOf(value).forEach((item, i) => {
        if (engine.normal(textOf(item)) !== engine.normal(name)) return;
        setters.push((other) => (Array.isArray(value) ? (value[i] = other) : (map[word] = other)));
      });
    }
  }
  return setters;
}

/** Writes JSON, with a number as a number where that keeps its text. @param {Tree} tree @param {number} [indent] */
function asJson(tree, indent) {
  /** @param {string} _ @param {Tree} value */
  const numbers = (_, value) =>
    typeof value === "string" && /^-?\d/.test(value) && String(+value) === value ? +value : value;
  return JSON.stringify(tree, numbers, indent);
}

/** Writes YAML on one line. @param {Tree} tree @returns {string} */
function asFlow(tree) {
  if (Array.isArray(tree)) return `[${tree.map(asFlow).join(", ")}]`;
  if (isMap(tree))
    return `{${Object.entries(tree)
      .map(([name, value]) => `${asFlow(name)}: ${asFlow(value)}`)
      .join(", ")}}`;
  if (/^-?\w([\w ./-]*\w)?$/.test(tree) && !/^null$/i.test(tree)) return tree;
  // JSON leaves these as they are, and YAML refuses them.
  return JSON.stringify(tree).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes a scenario file, with one actor or step on each line. @param {Fields} scenario */
function asFile(scenario) {
  return Object.entries(scenario)
    .map(([name, value]) =>
      Array.isArray(value) && value.length
        ? `${name}:\n${value.map((item) => `  - ${asFlow(item)}\n`).join("")}`
        : `${name}: ${asFlow(value)}\n`,
    )
    .join("");
}
