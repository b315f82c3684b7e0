// One row of the form for each key, made from what the rulebook says of it.
/* exported keyRows, markFields */
"use strict";

/**
 * How the form tells of an edit: `preview` while a value is dragged or typed, `commit` when it is settled, and
 * `rebuild` when rows come or go, with the path that is to get the focus.
 * @typedef {{preview(): void, commit(): void, rebuild(focus: string): void}} Edits
 */

let rowsMade = 0;

/** @param {string} label @param {string} name @param {() => void} act */
function smallButton(label, name, act) {
  const button = html("button", { class: "small", "aria-label": name, title: name }, label);
  button.onclick = act;
  return button;
}

/** A menu that acts on Enter or a click, and then shows its label again. @param {string} label @param {string[]} names @param {(name: string) => void} pick */
function pickMenu(label, names, pick) {
  const menu = html(
    "select",
    { class: "add", "aria-label": label },
    new Option(`+ ${label}`, ""),
    ...names.map((name) => new Option(name)),
  );
  menu.onchange = () => {
    pick(menu.value);
    menu.value = "";
  };
  // Some browsers change a closed menu at the first arrow key, which would add its first entry unseen.
  menu.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    menu.showPicker();
  };
  return menu;
}

/** A key has no default of its own, so this is a hint for the eye: the one that its help names, if any. @param {Field} field */
function defaultOf(field) {
  return /\(default ([^):]+)\)/.exec(field.help)?.[1];
}

/** Returns a value for a key that has just been added. @param {Field} field */
function startOf(field) {
  const guess = defaultOf(field) ?? /(\d+) is normal/.exec(field.help)?.[1] ?? "";
  if (field.type !== "number") return field.examples.includes(guess) ? guess : (field.examples[0] ?? "");
  const usual = /^\d+$/.test(guess) ? +guess : /percent/.test(field.help) ? 100 : 10;
  return String(Math.min(field.most ?? usual, Math.max(field.least ?? usual, usual)));
}

/** A slider spans the useful part of a key's range, and widens for a value beyond it. @param {Field} field @param {string} text */
function sliderRange(field, text) {
  const size = Math.max(10, 3 * +startOf(field), 1.25 * Math.abs(+text || 0));
  const unit = 10 ** Math.floor(Math.log10(size));
  const reach = Math.ceil(size / unit) * unit;
  return {
    min: Math.max(field.least ?? 0, -reach),
    max: Math.min(field.most ?? reach, reach),
    step: field.whole ? 1 : 0.1,
  };
}

/** @param {Fields} map @param {string} name @param {Field} field @param {string} path @param {Edits} edits @param {boolean} fixed */
function keyRow(map, name, field, path, edits, fixed) {
  const text = textOf(map[name]);
  const id = `field${++rowsMade}`;
  const shared = { id, "aria-describedby": `${id}-help ${id}-message` };
  /** @param {string} value */
  const set = (value) => {
    if (value.trim()) map[name] = value.trim().normalize();
    else delete map[name];
    edits.preview();
  };
  /** @type {HTMLElement[]} */
  const controls = [];
  if (field.type === "choice") {
    const names = [...new Set([...field.examples, text])].filter(Boolean);
    const menu = html(
      "select",
      shared,
      new Option(defaultOf(field) ? `${defaultOf(field)} (default)` : "default", ""),
      ...names.map((choice) => new Option(choice)),
    );
    menu.value = text;
    menu.oninput = () => set(menu.value);
    controls.push(menu);
  } else {
    const box = html("input", {
      ...shared,
      value: text,
      placeholder: defaultOf(field) ?? "default",
      maxlength: 1000,
      spellcheck: "false",
      autocomplete: "off",
    });
    box.oninput = () => set(box.value);
    controls.push(box);
    if (field.type === "number") {
      const slider = html("input", {
        type: "range",
        ...sliderRange(field, text),
        value: text || startOf(field),
        "aria-label": `${name}, as a slider`,
      });
      slider.oninput = () => set((box.value = slider.value));
      slider.onchange = () => +slider.value === +slider.max && Object.assign(slider, sliderRange(field, slider.value));
      box.addEventListener("input", () =>
        Object.assign(slider, sliderRange(field, box.value), { value: box.value || startOf(field) }),
      );
      controls.unshift(slider);
    } else if (field.type === "list") {
      controls.push(
        pickMenu(
          "item",
          field.examples.filter((item) => !item.includes(",")),
          (item) => set((box.value = [box.value, item].filter(Boolean).join(", "))),
        ),
      );
    } else if (field.examples.length) {
      box.setAttribute("list", `${id}-list`);
      controls.push(html("datalist", { id: `${id}-list` }, ...field.examples.map((item) => new Option(item))));
    }
  }
  const limits = field.type === "number" && field.accepts ? ` Takes ${field.accepts}.` : "";
  const row = html(
    "div",
    { class: `field ${field.type}`, "data-path": path },
    html("label", { for: id, title: field.help }, name),
    html("div", { class: "controls" }, ...controls),
    fixed
      ? ""
      : smallButton("×", `Remove ${name}`, () => {
          delete map[name];
          edits.rebuild(path.slice(0, path.lastIndexOf("/")));
        }),
    html("p", { class: "help", id: `${id}-help` }, `${field.help}.${limits}`),
    html("p", { class: "message", id: `${id}-message` }),
  );
  row.onchange = edits.commit;
  return row;
}

/**
 * Returns a row for each key that a map has or always shows, and a menu of the others.
 * @param {Fields} map @param {Field[]} fields @param {string} path @param {Edits} edits
 * @param {{always?: string[], skip?: string[]}} [names]
 */
function keyRows(map, fields, path, edits, { always = [], skip = [] } = {}) {
  /** @param {string} name */
  const fieldOf = (name) => fields.find((field) => field.name === name || field.fullName === name);
  const given = Object.keys(map).filter((name) => !skip.includes(name));
  const shown = [
    ...new Set([...always.map((name) => given.find((own) => fieldOf(own)?.name === name) ?? name), ...given]),
  ];
  const rows = shown.map((name) => {
    const help = name.includes(".")
      ? "Kept for another ruleset, and has no effect under this one"
      : "Not a key of this ruleset";
    const field = fieldOf(name) ?? { name, help, examples: [], type: "text" };
    const row = keyRow(map, name, field, `${path}/${name}`, edits, always.includes(field.name));
    row.classList.toggle("foreign", !fieldOf(name));
    return row;
  });
  const unused = fields.filter((field) => !shown.some((name) => fieldOf(name) === field));
  const menu = pickMenu(
    "key",
    unused.map((field) => field.name),
    (name) => {
      map[name] = startOf(/** @type {Field} */ (fieldOf(name)));
      edits.rebuild(`${path}/${name}`);
    },
  );
  unused.forEach((field, i) => (menu.options[i + 1].title = field.help));
  menu.hidden = !unused.length;
  return { rows, menu };
}

/** Shows each fault and warning at its field, or at the nearest part of the form that holds it. @param {Answer<unknown>} answer */
function markFields({ faults, warnings }) {
  const form = byId("form");
  for (const part of form.querySelectorAll(".wrong, .doubtful")) {
    part.classList.remove("wrong", "doubtful");
    part.querySelector(":scope > .message")?.replaceChildren();
    part.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  }
  for (const mark of [...faults, ...warnings]) {
    let part = null;
    for (const steps = mark.path.split("/"); !part && steps.length; steps.pop()) {
      part = form.querySelector(`[data-path="${CSS.escape(steps.join("/"))}"]`);
    }
    const wrong = faults.includes(mark);
    part?.classList.add(wrong ? "wrong" : "doubtful");
    part?.querySelector(":scope > .message")?.append(html("span", {}, mark.text));
    if (wrong) part?.querySelector(":scope > .controls > [id]")?.setAttribute("aria-invalid", "true");
  }
}
