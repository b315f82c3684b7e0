// Draws a lane for each actor along a time axis. Left to right is always the order of the acts.
/* exported drawLanes */
"use strict";

const AXIS_HEIGHT = 26;
const LANE_MARGIN = 14;

/** Returns round numbers that divide a range into at most so many parts. @param {number} from @param {number} to @param {number} parts @param {number} least */
function roundSteps(from, to, parts, least) {
  const rough = Math.max(least, (to - from) / Math.max(1, parts));
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => +((first + i) * step).toPrecision(12));
}

/** Spreads the turns of one tick across it, and keeps neighbours a little apart. @param {Turn[]} turns @param {(time: number) => number} at @param {number} right */
function placeTurns(turns, at, right) {
  const gap = Math.min(6, (0.6 * right) / turns.length);
  /** @type {number[]} */
  const xs = [];
  for (let first = 0, end = 0; first < turns.length; first = end) {
    while (turns[end]?.time === turns[first].time) end++;
    for (let i = first; i < end; i++) {
      xs.push(Math.max(at(turns[i].time + (i - first + 0.5) / (end - first)), i ? xs[i - 1] + gap : 0));
    }
  }
  for (let i = xs.length - 1; i >= 0; i--) xs[i] = Math.min(xs[i], i + 1 < xs.length ? xs[i + 1] - gap : right);
  return xs;
}

/** Returns the lanes, with a mark for each turn that has its index in `data-turn`. @param {Play} play @param {string} ruleset @param {number} room */
function drawLanes(play, ruleset, room) {
  const { turns } = play;
  const lanes = turns.some((turn) => turn.lane < 0)
    ? [...play.lanes, { id: -1, name: "world", entry: -1 }]
    : play.lanes;
  const pitch = lanes.length > 10 ? 24 : room < 520 ? 30 : lanes.length > 5 ? 40 : 54;
  const nameWidth = room < 520 ? 84 : 124;
  const rows = new Map(lanes.map((lane, row) => [lane.id, row]));
  const counts = lanes.map(() => 0);
  turns.forEach((turn) => counts[rows.get(turn.lane) ?? 0]++);
  const busiest = Math.max(1, ...counts);
  const width = Math.max(room - nameWidth, 9 * busiest, 2.5 * turns.length);
  const height = AXIS_HEIGHT + lanes.length * pitch;
  const radius = Math.max(3.5, Math.min(11, pitch * 0.3, (0.4 * width) / busiest));
  const start = Math.min(1, turns[0]?.time ?? 0);
  const tick = (width - 2 * LANE_MARGIN) / Math.max(1, play.until - start + 1);
  /** @param {number} time */
  const at = (time) => LANE_MARGIN + (time - start) * tick;
  /** @param {number} row */
  const level = (row) => AXIS_HEIGHT + (row + 0.5) * pitch;
  /** @param {Lane} lane */
  const hue = (lane) => (lane.entry < 0 ? "world" : `hue${lane.entry % 8}`);

  const picture = svg("svg", {
    width,
    height,
    role: "group",
    "aria-label": `Turns under ${ruleset}. The arrow keys move between them.`,
  });
  for (const time of roundSteps(start, play.until, width / 56, 1)) {
    const x = at(time + 0.5);
    picture.append(
      tick >= 56
        ? svg("rect", {
            class: "round",
            x: at(time) + 2,
            y: AXIS_HEIGHT - 2,
            width: tick - 4,
            height: height - AXIS_HEIGHT + 2,
            rx: 8,
          })
        : svg("path", { class: "grid", d: `M${x} ${AXIS_HEIGHT - 4}V${height}` }),
      svg("text", { class: "axis", x, y: 15 }, String(time)),
    );
  }
  lanes.forEach((lane, row) =>
    picture.append(svg("path", { class: `rail ${hue(lane)}`, d: `M4 ${level(row)}H${width - 4}` })),
  );

  const xs = placeTurns(turns, at, width - LANE_MARGIN);
  const lettered = radius >= 7 && new Set(turns.filter((turn) => turn.lane >= 0).map((turn) => turn.cells[2])).size > 1;
  const marks = turns.map((turn, i) => {
    const row = rows.get(turn.lane) ?? 0;
    const label = `${turn.cells[1]}: ${turn.cells[2]} at ${turn.time}${turn.moved ? ", uncertain" : ""}`;
    const mark = svg("g", {
      class: `turn ${hue(lanes[row])}${turn.moved ? " uncertain" : ""}`,
      transform: `translate(${xs[i]} ${level(row)})`,
      "data-turn": i,
      tabindex: i ? -1 : 0,
      role: "img",
      "aria-label": label,
    });
    if (turn.latest > turn.earliest) {
      const [from, to] = [turn.earliest, turn.latest].map((time) => (time - turn.time) * tick);
      mark.append(svg("path", { d: `M${from} ${radius + 4}H${to}` }));
    }
    mark.append(svg("circle", { r: radius }));
    if (lettered && turn.lane >= 0) mark.append(svg("text", { y: 4 }, [...turn.cells[2]][0]));
    return mark;
  });
  if (lanes.length <= 10) {
    const points = turns.map((turn, i) => `${xs[i]},${level(rows.get(turn.lane) ?? 0)}`).join(" ");
    picture.append(svg("polyline", { class: "thread", points }));
  }
  picture.append(...marks);

  const names = html(
    "div",
    { class: "names", style: `width:${nameWidth}px;--pitch:${pitch}px;padding-top:${AXIS_HEIGHT}px` },
    ...lanes.map((lane, row) =>
      html(
        "div",
        { class: hue(lane), title: `${lane.name}: ${counts[row]} turns` },
        html("bdi", {}, lane.name),
        html("small", {}, `×${counts[row]}`),
      ),
    ),
  );
  return html("div", { class: "lanes" }, names, html("div", { class: "track" }, picture));
}
