// Draws the program graph: a row for each microinstruction, a column for each kind
// of slot, and the edges in lanes at the left. Every place is computed, not measured,
// and only the rows in sight are made, so a move costs little however large the graph.

import { byId, element, figure, path, percent, shaded } from "./dom.js";

// Sizes in pixels. The style sheet has the same heights.
const lineHeight = 22, rowPadding = 3, titleHeight = 20, headHeight = 21;
const laneWidth = 9, maxLanes = 12, nameWidth = 52, runsWidth = 62, indent = 12, chipPadding = 18, leastColumn = 76;
const overscan = 150;

const charWidth = (() => {
  const context = document.createElement("canvas").getContext("2d");
  context.font = getComputedStyle(byId("sheet")).font;
  return context.measureText("0").width;
})();

let rows = []; // in order: each node with its lines by column, and its place
let rowNamed = new Map();
let chips = new Map(); // by o7@n3
let columns = [], edges = [], gutter = 0, hottest = 0;
const port = { top: 0, width: 0, height: 0 }; // the scroller, which it would take a layout to ask
let critical = new Set();
let marks = { chosen: [], obstacle: "", dependences: [] };

const opName = op => `o${op.id}`;
const chipWidth = op => (opName(op).length + op.text.length) * charWidth + chipPadding;

// find takes o7@n3, or o7 for the copy that runs most often.
export function find(name) {
  if (name.includes("@")) return chips.get(name);
  const id = Number(name.slice(1));
  return [...chips.values()].filter(c => c.op.id === id).sort((a, b) => b.row.node.freq - a.row.node.freq)[0];
}

function targetOf(jump, node) {
  if (!jump.to) return "";
  if (node.jumps.length === 1) return `→ n${jump.to}`;
  return `${jump.test ? "" : "else "}→ n${jump.to} ${percent(jump.odds)}`;
}

function linesOf(node, next, count) {
  const lines = Array.from({ length: count }, () => []);
  for (const op of node.ops) lines[op.column].push({ op, depth: 0 });
  for (const stage of byId("stages").checked ? node.stages ?? [] : []) {
    lines[stage.column].push({ note: `o${stage.op} stage ${stage.text}`, className: "stage", depth: 0 });
  }
  for (const jump of node.jumps) {
    if (jump.test || jump.depth || jump.to !== next) {
      lines.at(-1).push({ op: jump.test, note: targetOf(jump, node), className: "target", depth: jump.depth ?? 0 });
    }
  }
  return lines;
}

function placeRows(view) {
  const titles = view.columns.map(c => (c.slots > 1 ? `${c.name} × ${c.slots}` : c.name));
  columns = titles.map(title => ({ title, width: Math.max(leastColumn, 7 * title.length + 12) }));
  chips = new Map();
  let top = headHeight;
  rows = view.nodes.map((node, i) => {
    const lines = linesOf(node, view.nodes[i + 1]?.id, columns.length), title = node.loop ? titleHeight : 0;
    const row = { node, lines, name: `n${node.id}`, top, first: top + title };
    top = row.bottom = row.first + rowPadding + lineHeight * Math.max(1, ...lines.map(list => list.length));
    lines.forEach((list, k) => list.forEach(({ op, note = "", depth }, at) => {
      const width = indent * depth + (op ? chipWidth(op) : 0) + (note.length + 2) * charWidth;
      columns[k].width = Math.max(columns[k].width, Math.ceil(width));
      const name = op && `${opName(op)}@${row.name}`;
      if (op) chips.set(name, { name, op, row, column: columns[k], depth, y: row.first + lineHeight * at + 12 });
    }));
    return row;
  });
  rowNamed = new Map(rows.map(row => [row.name, row]));
}

// findLanes gives the shortest edges the nearest lanes. Edges to one node share a lane.
function findLanes() {
  edges = rows.flatMap(from => from.node.jumps.filter(j => j.to).map(j => {
    const to = rowNamed.get(`n${j.to}`);
    return { from, to, odds: j.odds, straight: to.top === from.bottom, low: Math.min(from.top, to.top), high: Math.max(from.top, to.top) };
  }));
  const lanes = [];
  for (const e of edges.filter(e => !e.straight).sort((a, b) => a.high - a.low - (b.high - b.low))) {
    e.lane = lanes.findIndex(lane => lane.every(other => other.high < e.low || other.low > e.high || other.to === e.to));
    if (e.lane < 0) e.lane = Math.min(lanes.length, maxLanes - 1);
    (lanes[e.lane] ??= []).push(e);
  }
  gutter = laneWidth * Math.max(lanes.length, 4) + 12;
}

function placeColumns() {
  let x = gutter + nameWidth + runsWidth;
  const spare = port.width - x - columns.reduce((sum, c) => sum + c.width, 0);
  for (const c of columns) {
    c.left = x;
    x += c.width += Math.max(Math.floor(spare / columns.length), 0);
  }
  const style = byId("sheet").style;
  style.setProperty("--columns", [nameWidth, runsWidth, ...columns.map(c => c.width)].map(width => `${width}px`).join(" "));
  style.setProperty("--gutter", `${gutter}px`);
  Object.assign(style, { width: `${x}px`, height: `${rows.at(-1).bottom}px` });
  byId("columns").replaceChildren(...["node", "runs", ...columns.map(c => c.title)].map(title => element("div", "", title)));
}

// layOut places a graph, for mark or draw to show.
export function layOut(view) {
  hottest = view.nodes.reduce((most, n) => Math.max(most, n.freq), 0);
  critical = new Set(view.profile.chain?.map(link => link.op));
  placeRows(view);
  findLanes();
  placeColumns();
}

// mark shows what is chosen, the operation in its way, and its dependences.
export function mark(next) {
  marks = next;
  draw();
}

// reveal scrolls to a node or an operation, unless it is in sight.
export function reveal(name) {
  const y = name.startsWith("n") ? rowNamed.get(name).top : find(name).y;
  if (y < port.top + 2 * headHeight || y > port.top + port.height - 3 * lineHeight) {
    byId("scroller").scrollTop = y - port.height / 4;
    port.top = byId("scroller").scrollTop;
  }
}

// measure must be called when the window changes its size.
export function measure() {
  const { scrollTop: top, clientWidth: width, clientHeight: height } = byId("scroller");
  Object.assign(port, { top, width, height });
}

function chipElement(op, row) {
  const e = element("button", "op", element("b", "", opName(op)), op.text), name = `${opName(op)}@${row.name}`;
  const relation = marks.dependences.find(d => d.from === name || d.to === name);
  Object.assign(e.dataset, { op: opName(op), name });
  if (op.file) e.title = `${op.file}:${op.line}`;
  e.classList.toggle("critical", critical.has(op.id));
  e.classList.toggle("obstacle", opName(op) === marks.obstacle);
  if (marks.chosen.includes(name)) e.classList.add("chosen");
  else if (relation) e.classList.add("related", relation.cause);
  return e;
}

function rowElement(row) {
  const { node } = row, e = element("div", marks.chosen.includes(row.name) ? "row node chosen" : "row node");
  e.dataset.node = e.id = row.name;
  Object.assign(e.style, { top: `${row.top}px`, height: `${row.bottom - row.top}px` });
  if (e.classList.toggle("titled", Boolean(node.loop))) e.append(element("div", "loop", node.loop));
  e.append(element("button", "name", row.name), shaded(element("div", "runs", figure(node.freq)), node.freq / hottest));
  for (const list of row.lines) {
    e.append(element("div", "slot", ...list.map(({ op, note, className, depth }) => {
      const line = element("div", "line", op ? chipElement(op, row) : "", note ? element("span", className, note) : "");
      line.style.paddingLeft = `${indent * depth}px`;
      return line;
    })));
  }
  return e;
}

function edgePath({ from, to, lane, straight, odds }) {
  const x = gutter - laneWidth * (lane + 1) - 2;
  const d = straight ? `M${gutter + 24} ${from.first + 21}V${to.first + 3}`
    : `M${gutter} ${from.first + 16}H${x}V${to.first + 8}H${gutter}m-5 -3l5 3l-5 3`;
  return path(odds > 0.5 ? "likely" : "", d);
}

// dependencePaths leave an operation on the side that faces the other, so that they cross no text of either.
function dependencePaths({ from, to, cause }) {
  const a = chips.get(from), b = chips.get(to);
  if (!a || !b) return [];
  const side = (chip, other) => (other.column.left > chip.column.left ? 1 : -1);
  const x = (chip, facing) => chip.column.left + 4 + indent * chip.depth + (facing > 0 ? chipWidth(chip.op) - 2 : 0);
  const s1 = side(a, b), s2 = side(b, a), x1 = x(a, s1), x2 = x(b, s2), spread = a === b ? 6 : 0;
  const bend = Math.min(18 + Math.abs(b.y - a.y) / 8, 48);
  return [
    path(cause, `M${x1} ${a.y + spread}C${x1 + s1 * bend} ${a.y + 3 * spread} ${x2 + s2 * bend} ${b.y - 3 * spread} ${x2} ${b.y}`),
    path(`${cause} head`, `M${x2 + 6 * s2} ${b.y - 4}L${x2} ${b.y}l${6 * s2} 4`),
  ];
}

let drawn = { low: 0, high: 0 };

export function draw() {
  const focus = document.activeElement.closest(".node") && document.activeElement;
  drawn = { low: port.top - overscan, high: port.top + port.height + overscan };
  byId("nodes").replaceChildren(...rows.filter(row => row.bottom > drawn.low && row.top < drawn.high).map(rowElement));
  byId("edges").replaceChildren(...edges.filter(e => e.high > drawn.low && e.low < drawn.high).map(edgePath));
  byId("dependences").replaceChildren(...marks.dependences.flatMap(dependencePaths));
  const again = focus?.dataset.name ? `[data-name="${focus.dataset.name}"]` : focus && `#${focus.closest(".node").id} .name`;
  if (again) byId("nodes").querySelector(again)?.focus({ preventScroll: true });
}

byId("scroller").addEventListener("scroll", () => {
  measure();
  if (port.top < drawn.low + overscan / 3 || port.top + port.height > drawn.high - overscan / 3) draw();
});
