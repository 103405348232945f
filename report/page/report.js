
// Ties the parts of the report together. What is selected is a line of the source
// and the innermost loop around it.

const { loops, run } = data.report;
const files = data.files ?? [];
const fileNumbers = new Map(files.map((file, i) => [file.path, i]));
const hottest = (run?.hottest ?? []).map(id => loops[id - 1]);
const ordered = [...hottest, ...loops.filter(loop => !loop.run)];
const colours = new Map(hottest.slice(0, loopColours.length).map((loop, i) => [loop.id, loopColours[i]]));
const colourOf = id => colours.get(id) ?? otherColour;
const nameOf = loop => `${loop.file.slice(loop.file.lastIndexOf("/") + 1)}:${loop.line}`;
const widest = texts => texts.reduce((width, text) => Math.max(width, text.length), 0);
const wordsOf = loop => data.words[loop.id - 1];
const ownShare = loop => loop.run.own_cycles / run.cycles;

let selection = {};

// The panes.

const panes = Object.fromEntries(["source", "restructured", "assembly"].map(id => [id, new Pane(byId(id), selectPlace)]));
let shownFile;

function showFile(index) {
  const file = files[index];
  if (index === shownFile || !file) return;
  shownFile = byId("file").value = index;
  const digits = String(file.lines.length).length + 1;
  const share = line => (file.cycles[line] >= run.cycles / 2000 ? percent(file.cycles[line] / run.cycles) : "").padStart(7);
  panes.source.show({
    length: file.lines.length,
    width: digits + 10 + widest(file.margins) + widest(file.lines),
    place: i => ({ file: index, line: i + 1 }),
    contents: i => [
      html("span", { class: "line" }, String(i + 1).padStart(digits)),
      run && html("span", { class: "share" }, share(i + 1)),
      html("span", { class: "marks" }, ` ${file.margins[i]} `),
      file.lines[i],
    ],
  });
}

function derivedRows({ rows, files, lines, depths }) {
  const digits = String((lines ?? []).reduce((a, b) => Math.max(a, b), 0)).length + 1;
  return {
    length: rows.length,
    depths,
    width: digits + 2 + widest(rows),
    place: i => ({ file: files[i], line: lines[i] }),
    contents: i => [html("span", { class: "line" }, `${String(files[i] >= 0 && lines[i] || "").padStart(digits)} `), rows[i]],
  };
}

// The table of loops.

const figure = (title, hint, text, classes = "") => ({ title, hint, classes: `number ${classes}`, cell: loop => loop.run && text(loop.run, loop) });
const ifVector = text => (measured, loop) => wordsOf(loop).vectors && text(measured);
const columns = [
  { title: "Loop", classes: "name", cell: loop => [loop.run && swatch(colourOf(loop.id)), nameOf(loop)] },
  { title: "Marks", classes: "marks", cell: loop => wordsOf(loop).marks },
  ...run ? [
    figure("Own", "Share of the run, less inner loops", (_, loop) => percent(ownShare(loop))),
    figure("Cycles", "With inner loops and calls", measured => number(measured.cycles), "optional"),
    figure("Trips", "Iterations in one run", measured => measured.trip_count && number(measured.trip_count), "optional"),
    figure("VL", "Mean vector length", ifVector(measured => measured.mean_vector_length.toFixed(0)), "optional"),
    figure("Active", "Lanes that masks let through", ifVector(measured => `${(100 * measured.active_lanes).toFixed(0)}%`), "optional"),
    figure("Peak", "Share of the machine's peak flops", measured => percent(measured.share_of_peak)),
    { title: "Stalls", cell: loop => loop.run ? stallBar(loop.run.stalls) : html("span", { class: "faint" }, "not run") },
  ] : [
    { title: "Function", classes: "name optional", cell: loop => loop.function },
    { title: "Outcome", cell: loop => loop.outcome },
  ],
];

const rowsAtOnce = 200;
let listed = ordered, firstRow = 0, rowCount = rowsAtOnce;

function drawTable() {
  const at = listed.indexOf(selection.loop);
  if (at >= 0 && (at < firstRow || at >= firstRow + rowCount)) firstRow = at - at % rowsAtOnce;
  const shown = listed.slice(firstRow, firstRow + rowCount), body = byId("loops").tBodies[0], focused = body.contains(document.activeElement);
  fill(body, shown.map((loop, i) => html("tr", {
    "aria-current": loop === selection.loop ? "true" : undefined,
    tabindex: loop === selection.loop || at < 0 && i === 0 ? 0 : -1,
    title: `${loop.file}:${loop.line}, in ${loop.function}: ${loop.summary}`,
    click: () => selectLoop(loop),
  }, columns.map(column => html("td", { class: column.classes }, column.cell(loop))))));
  byId("more").hidden = shown.length === listed.length;
  byId("more").textContent = `Show all ${number(listed.length)}`;
  const current = body.querySelector("[aria-current]"), view = body.closest(".scroll");
  if (!current) return;
  if (focused) current.focus({ preventScroll: true });
  view.scrollTop = clamp(view.scrollTop, current.offsetTop + current.offsetHeight - view.clientHeight, current.offsetTop - current.offsetHeight);
}

function filterLoops() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  listed = ordered.filter(loop => {
    const text = `${loop.file}:${loop.line} ${loop.function} ${loop.outcome} ${loop.summary}`.toLowerCase();
    return words.every(word => text.includes(word));
  });
  [firstRow, rowCount] = [0, rowsAtOnce];
  drawTable();
}

function step(by) {
  if (listed.length > 0) selectLoop(listed[clamp(listed.indexOf(selection.loop) + by, 0, listed.length - 1)]);
}

// The verdict.

const section = (title, ...contents) => html("div", {}, html("h3", {}, title), contents);
const reasons = loop => html("ul", {}, wordsOf(loop).items?.map(({ label, text, remedy }) =>
  html("li", { class: label && "blocker" }, label && html("b", {}, `${label}: `), text, remedy && html("div", { class: "remedy" }, `Remedy: ${remedy}`))));

const prices = (title, alternatives) => alternatives && section(title, html("table", {}, alternatives.map(a =>
  html("tr", { class: a.chosen && "chosen" }, html("td", { class: "number" }, number(a.cycles)), html("td", {}, a.what, a.chosen && " (chosen)")))));

const measurements = loop => section("Measured", html("p", {}, wordsOf(loop).run), stallBar(loop.run.stalls), stallKey(loop.run.stalls));

function rooflineOf(selected) {
  const mostPoints = 30;
  const points = [...new Set([...hottest.slice(0, mostPoints), selected])]
    .filter(loop => loop.run?.flops > 0 && loop.run.bytes > 0 && loop.run.cycles > 0 && (loop === selected || ownShare(loop) >= 0.005))
    .map(loop => ({
      x: loop.run.flops / loop.run.bytes, y: loop.run.flops / loop.run.cycles, share: ownShare(loop),
      colour: colourOf(loop.id), name: nameOf(loop), selected: loop === selected, pick: () => selectLoop(loop),
    }));
  return points.length > 0 && section("Roofline", roofline(points, data.roofs));
}

function graphOf({ graph }) {
  const key = "Left: within an iteration. Right: from an earlier one, with its distance. Dashed: through memory.";
  return graph && section("Dependences",
    html("div", { class: "wide" }, dependenceGraph(graph, node => selectPlace({ file: fileNumbers.get(node.file), line: node.line }, null, selection.loop))),
    html("p", { class: "key" }, key, graph.edges.some(edge => edge.blocking) && " Red: the cycle that keeps iterations in order."));
}

function slotsOf({ function: name, units, words }) {
  const used = units.flatMap((unit, i) => words.some(word => word[i]) ? [{ ...unit, i }] : []);
  return section(`Slots in ${name}`, html("div", { class: "wide" }, html("table", { class: "slots" },
    html("tr", {}, html("th", {}, "cycle"), used.map(unit => html("th", {}, unit.name, unit.count && ` ×${unit.count}`))),
    words.map((word, cycle) => html("tr", {}, html("th", { class: "number" }, String(cycle)),
      used.map(unit => html("td", { class: word[unit.i]?.length === unit.count ? "full" : undefined }, word[unit.i]?.join("\n"))))))));
}

function drawVerdict(loop) {
  if (!loop) return fill(byId("verdict"), html("p", { class: "faint" }, loops.length > 0 ? "This line is in no loop." : "The program has no loops."));
  fill(byId("verdict"),
    html("h2", {}, `${nameOf(loop)}: ${loop.summary} `, html("span", { class: "faint" }, `(in ${loop.function})`)),
    reasons(loop),
    loop.run && measurements(loop),
    data.slots[loop.id]?.map(slotsOf),
    html("div", { class: "figures" }, graphOf(loop), run && rooflineOf(loop),
      prices("Estimated cycles", loop.alternatives), prices("Forms of the nest", loop.forms)));
  byId("verdict").scrollTop = 0;
}

// The timeline.

const states = new Map([
  [Timeline.outside, ["outside loops", otherColour, 0.5]],
  [Timeline.waiting, ["waiting for others", "#d6453d", 0.55]],
  [Timeline.idle, ["idle", otherColour, 0.13]],
]);
const timeline = data.timeline && new Timeline(byId("timeline"), data.timeline, {
  paint: state => states.get(state)?.slice(1) ?? [colourOf(state), isSelected(loops[state - 1]) ? 1 : 0.6],
  describe: state => states.get(state)?.[0] ?? nameOf(loops[state - 1]),
  pick: state => state > 0 && selectLoop(loops[state - 1]),
});

function isSelected(loop) {
  return loop !== undefined && (loop === selection.loop || isSelected(loops[loop.parent - 1]));
}

// Selection.

function selectLoop(loop) {
  selectPlace({ file: fileNumbers.get(loop.file), line: loop.line }, null, loop);
}

function loopAt({ file, line }) {
  return loops.findLast(loop => loop.file === files[file].path && loop.line <= line && line <= loop.end_line);
}

// from is the pane that the user is in, which stays where it is.
function selectPlace(place, from, loop = loopAt(place)) {
  const changed = loop !== selection.loop;
  selection = { ...place, loop };
  showFile(place.file);
  for (const pane of Object.values(panes)) pane.select(selection, pane !== from);
  if (!changed) return;
  drawTable();
  drawVerdict(loop);
  timeline?.draw();
}

byId("heading").textContent = data.heading;
byId("loops-title").textContent = run ? "Loops, hottest first" : "Loops";
byId("timeline-box").hidden = !timeline;
fill(byId("timeline-key"), html("span", {}, `Timeline, 0 to ${number(run?.cycles ?? 0)} cycles:`), html("span", {}, "loops in the colours of the table"),
  [...states.values()].map(([name, colour, opacity]) => html("span", {}, html("i", { style: `background: ${colour}; opacity: ${opacity}` }), name)));
fill(byId("legend"), (data.legend ?? []).map(mark => [html("b", {}, mark.letter), `\u00a0${mark.meaning.replaceAll(" ", "\u00a0")} `]));
fill(byId("file"), files.map((file, i) => html("option", { value: i }, file.path)));
fill(byId("loops").tHead, html("tr", {}, columns.map(column => html("th", { class: column.classes?.replace("marks", ""), title: column.hint }, column.title))));
byId("file").hidden = files.length < 2;
panes.restructured.show(derivedRows(data.restructured));
panes.assembly.show(derivedRows(data.assembly));

byId("file").addEventListener("change", event => showFile(Number(event.target.value)));
byId("filter").addEventListener("input", filterLoops);
byId("filter").addEventListener("keydown", event => {
  if (event.key !== "Enter" || listed.length === 0) return;
  selectLoop(listed[0]);
  byId("loops").querySelector("[aria-current]").focus();
});
byId("more").addEventListener("click", () => {
  [firstRow, rowCount] = [0, listed.length];
  drawTable();
});
onKeys(byId("loops"), { ArrowDown: () => step(1), ArrowUp: () => step(-1) });
onKeys(document, { j: () => step(1), k: () => step(-1), "/": () => byId("filter").focus() });

showFile(0);
if (ordered.length > 0) selectLoop(ordered[0]);
else drawVerdict();
