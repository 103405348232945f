// Draws the program graph: a row for each microinstruction, a column for each kind
// of slot, and the edges in lanes at the left. A row that has not changed is kept,
// so that a move costs little however large the graph.

import { byId, element, figure, path, percent, shaded, unmark } from "./dom.js";

const laneWidth = 9;
const maxLanes = 12;

let rows = new Map(); // by node ID: its element, and the description that it shows
let edges = [];
let gutter = 0;

export const rowOf = id => rows.get(id)?.element;

// chipsOf takes o7@n3, or o7 for all the copies.
export function chipsOf(name) {
  const [op, node] = name.split("@");
  const within = node ? rowOf(Number(node.slice(1))) : byId("nodes");
  return [...(within?.querySelectorAll(`[data-op="${op}"]`) ?? [])];
}

export const nameOf = chip => `${chip.dataset.op}@${chip.closest(".node").dataset.node}`;

function chip(op) {
  const e = element("button", "op", element("b", "", `o${op.id}`), op.text);
  e.dataset.op = `o${op.id}`;
  if (op.file) {
    Object.assign(e.dataset, { file: op.file, line: op.line });
    e.title = `${op.file}:${op.line}`;
  }
  return e;
}

function jumpLine(jump, node) {
  const line = element("div", "jump");
  line.style.paddingLeft = `${12 * (jump.depth ?? 0)}px`;
  if (jump.test) line.append(chip(jump.test), " ");
  const odds = node.jumps.length > 1 ? ` ${percent(jump.odds)}` : "";
  if (jump.to) line.append(element("span", "target", `${jump.test || !odds ? "" : "else "}→ n${jump.to}${odds}`));
  return line;
}

function newRow(node, columns, heat, next) {
  const row = element("div", "row node");
  row.dataset.node = `n${node.id}`;
  const slots = columns.map(() => element("div", "slot"));
  for (const op of node.ops) slots[op.column].append(chip(op));
  for (const stage of node.stages ?? []) slots[stage.column].append(element("span", "stage", `o${stage.op} ${stage.text}`));
  for (const jump of node.jumps) {
    if (jump.test || jump.depth || jump.to !== next) slots.at(-1).append(jumpLine(jump, node));
  }
  if (node.loop) row.append(element("div", "loop", node.loop));
  row.append(element("button", "name", `n${node.id}`), shaded(element("div", "runs", figure(node.freq)), heat), ...slots);
  return row;
}

function drawColumns(columns) {
  const titles = columns.map(c => (c.slots > 1 ? `${c.name} × ${c.slots}` : c.name));
  byId("columns").replaceChildren(...["node", "runs", ...titles].map(title => element("div", "", title)));
  const style = byId("sheet").style;
  style.setProperty("--slots", `repeat(${columns.length}, minmax(0, 1fr))`);
  style.setProperty("--least", `${160 + 145 * columns.length}px`);
}

function drawRows(view) {
  const hottest = view.nodes.reduce((most, n) => Math.max(most, n.freq), 0);
  const kept = new Map();
  view.nodes.forEach((node, i) => {
    const heat = Math.round((50 * node.freq) / hottest) / 50, next = view.nodes[i + 1]?.id;
    const description = JSON.stringify([{ ...node, freq: figure(node.freq) }, heat, next]), old = rows.get(node.id);
    kept.set(node.id, old?.description === description ? old : { description, element: newRow(node, view.columns, heat, next) });
  });
  for (const [id, row] of rows) {
    if (kept.get(id) !== row) row.element.remove();
  }
  let at = byId("nodes").firstChild;
  for (const row of kept.values()) {
    if (row.element === at) at = at.nextSibling;
    else byId("nodes").insertBefore(row.element, at);
  }
  rows = kept;
}

// findLanes gives the shortest edges the nearest lanes. Edges to one node share a lane.
function findLanes(view) {
  const place = new Map(view.nodes.map((n, i) => [n.id, i]));
  edges = view.nodes.flatMap((n, i) => n.jumps.filter(j => j.to).map(j => {
    const k = place.get(j.to);
    return { from: n.id, to: j.to, odds: j.odds, back: k <= i, straight: k === i + 1, low: Math.min(i, k), high: Math.max(i, k) };
  }));
  const lanes = [];
  for (const e of edges.filter(e => !e.straight).sort((a, b) => a.high - a.low - (b.high - b.low))) {
    const fits = lane => lane.every(other => other.high < e.low || other.low > e.high || (other.to === e.to && other.back === e.back));
    e.lane = lanes.findIndex(fits);
    if (e.lane < 0) e.lane = Math.min(lanes.length, maxLanes - 1);
    (lanes[e.lane] ??= []).push(e);
  }
  gutter = laneWidth * Math.max(lanes.length, 4) + 12;
  byId("sheet").style.setProperty("--gutter", `${gutter}px`);
}

export function drawEdges() {
  const top = id => {
    const row = rowOf(id);
    return row.offsetTop + (row.firstChild.className === "loop" ? 23 : 3);
  };
  const strokes = {};
  for (const e of edges) {
    const from = top(e.from), to = top(e.to), x = gutter - laneWidth * (e.lane + 1) - 2;
    const kind = `${e.back ? "back" : ""} ${e.odds > 0.5 ? "likely" : ""}`;
    strokes[kind] ??= "";
    strokes[kind] += e.straight ? `M${gutter + 23} ${from + 18}V${to}` : `M${gutter} ${from + 14}H${x}V${to + 5}H${gutter}m-5 -3l5 3l-5 3`;
  }
  byId("edges").replaceChildren(...Object.entries(strokes).map(([kind, d]) => path(kind, d)));
}

export function drawGraph(view) {
  drawColumns(view.columns);
  drawRows(view);
  findLanes(view);
  unmark("critical");
  for (const link of view.profile.chain ?? []) {
    for (const c of chipsOf(`o${link.op}`)) c.classList.add("critical");
  }
  drawEdges();
}

// drawDependences joins the left ends of operations, and bends around those between.
export function drawDependences(dependences) {
  unmark("related", "true", "anti", "memory");
  const sheet = byId("sheet").getBoundingClientRect();
  const anchor = c => {
    const box = c.getBoundingClientRect();
    return [box.left - sheet.left, box.top + 10 - sheet.top];
  };
  const paths = [];
  for (const d of dependences) {
    const ends = [chipsOf(d.from)[0], chipsOf(d.to)[0]];
    if (ends.includes(undefined)) continue;
    const [[x1, y1], [x2, y2]] = ends.map(anchor), bend = Math.min(22 + Math.abs(y2 - y1) / 8, 60);
    const spread = y1 === y2 ? 6 : 0;
    paths.push(path(d.cause, `M${x1} ${y1 + spread}C${x1 - bend} ${y1 + 3 * spread} ${x2 - bend} ${y2 - 3 * spread} ${x2} ${y2}`));
    paths.push(path(`${d.cause} head`, `M${x2 - 6} ${y2 - 4}l6 4l-6 4`));
    for (const end of ends) end.classList.add("related", d.cause);
  }
  byId("dependences").replaceChildren(...paths);
}
