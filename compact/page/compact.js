// The page sends the same commands as the terminal. A click or a drag only spells one.

import { byId, element, figure, percent, shaded } from "./dom.js";
import { draw, find, layOut, mark, measure, reveal } from "./graph.js";

const hint = "Drag an operation to a node, or click one and then the other.";
const maxLinks = 24; // of the critical chain that are listed; the graph marks them all
const dragDistance = 5; // in pixels, before a press is a drag

let view;
let chosen = []; // one operation, as o7@n3, or the nodes of a path
let sourceFile;
const history = { lines: [], at: 0 };

async function ask(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const query = (address, name, value) => ask(`${address}?${name}=${encodeURIComponent(value)}`);

// Commands run one after another, in the order in which they were given.
let queue = Promise.resolve();
let waiting = 0;

function inTurn(work) {
  byId("status").classList.toggle("busy", ++waiting > 0);
  queue = queue.then(work)
    .catch(error => tell(`The session does not answer: ${error.message}`, true))
    .finally(() => byId("status").classList.toggle("busy", --waiting > 0));
}

function tell(text, refused) {
  byId("status").textContent = text;
  byId("status").classList.toggle("refused", refused);
}

function command(line) {
  inTurn(async () => {
    const reply = await ask("command", { method: "POST", body: line });
    const text = reply.error ? `error: ${reply.error}\n` : reply.text;
    tell(reply.quit ? "The session has ended." : text, reply.refused || Boolean(reply.error));
    byId("log").append(element("b", "", `compact> ${line}\n`), text);
    if (reply.view) show(reply.view);
    requestAnimationFrame(() => (byId("log").scrollTop = byId("log").scrollHeight));
    if (reply.quit) return;
    const subject = find(`o${reply.subject}`)?.name;
    if (subject) reveal(subject);
    await choose(subject ? [subject] : [], `o${reply.obstacle}`);
  });
}

function show(next) {
  const change = view?.function === next.function && view.measured === next.measured ? next.cycles - view.cycles : 0;
  view = next;
  document.title = `${view.function}: weft compact`;
  if (byId("function").length === 0) byId("function").append(...view.functions.map(name => new Option(name)));
  byId("function").value = view.function;
  byId("machine").textContent = view.machine;
  byId("cycles").textContent = figure(view.cycles);
  byId("basis").textContent = `cycles a call, ${view.measured ? "by the profile" : "estimated"}`;
  byId("change").textContent = Math.abs(change) < 0.005 ? "" : `${change < 0 ? "−" : "+"}${figure(Math.abs(change))}`;
  byId("change").className = change < 0 ? "better" : "worse";
  byId("size").textContent = `${view.words} words, ${view.ops} operations`;
  byId("unchecked").hidden = !view.unchecked?.length;
  byId("unchecked").title = view.unchecked?.join("\n") ?? "";
  byId("undo").disabled = !view.canUndo;
  byId("redo").disabled = !view.canRedo;
  byId("stage-switch").hidden = !view.nodes.some(n => n.stages);
  showProfile(view.profile);
  layOut(view);
}

function showProfile(profile) {
  const meter = (title, share) => shaded(element("div", "meter", element("span", "", title), element("span", "", percent(share))), share);
  byId("hot-spots").replaceChildren(...profile.hotSpots.map(spot => Object.assign(meter(`n${spot.node}: ${spot.title}`, spot.share), {
    onclick: () => reveal(`n${spot.node}`),
  })));
  byId("width").textContent = `Units: ${profile.width.toFixed(2)} operations a cycle`;
  byId("units").replaceChildren(...(profile.units ?? []).map(unit => meter(`${unit.name} × ${unit.count}`, unit.busy)));
  byId("chain").replaceChildren(...(profile.chain ?? []).slice(0, maxLinks).map(link => Object.assign(
    element("div", "link", `${String(link.cycle).padStart(2)}  ${`o${link.op}`.padEnd(5)}${link.text}`),
    { title: link.place, onclick: () => inTurn(() => chooseAndReveal(`o${link.op}`)) },
  )));
}

async function showSource({ file, line }) {
  if (!file) return;
  if (file !== sourceFile) {
    const lines = await query("source", "file", file);
    const numbered = document.createDocumentFragment();
    lines.forEach((text, i) => (numbered.appendChild(element("div", "", text)).dataset.line = i + 1));
    byId("source").replaceChildren(numbered);
    byId("source-name").textContent = file.split("/").at(-1);
    sourceFile = file;
  }
  const source = byId("source"), row = source.children[line - 1];
  if (row?.classList.contains("chosen")) return;
  source.querySelector(".chosen")?.classList.remove("chosen");
  row?.classList.add("chosen");
  if (row) source.scrollTop = row.offsetTop - source.clientHeight / 2;
}

const chosenOp = () => (chosen[0]?.startsWith("o") ? chosen[0] : undefined);

function actions() {
  const names = chosen.join(" "), op = chosenOp();
  if (op) return ["migrate", "unify", "lower", "rename"].map(name => [name, `${name} ${op}`]);
  if (chosen.length === 0) return [];
  const onPath = [["compact path", `compact-path ${names}`]];
  if (chosen.length > 1) return onPath;
  return [...onPath, ["unwind twice", `unwind ${names} 2`], ["break cycle", `break ${names}`], ["balance", `balance ${names}`], ["delete", `delete ${names}`]];
}

async function choose(names, obstacle = "") {
  chosen = names;
  const op = chosenOp();
  byId("selection").textContent = op ? `${op}: click a node to move it there, or` : chosen.join(" → ") || hint;
  byId("actions").replaceChildren(...actions().map(([title, line]) => {
    const button = element("button", "", title);
    button.dataset.command = line;
    return button;
  }));
  mark({ chosen, obstacle, dependences: op ? await query("dependences", "op", op) : [] });
  if (op) await showSource(find(op).op);
}

function chooseAndReveal(op) {
  reveal(op);
  return choose([find(op).name]);
}

// moveTo takes a chosen or dragged operation to the node of an element.
function moveTo(op, target) {
  const node = target?.closest(".node")?.dataset.node;
  if (node && !op.endsWith(`@${node}`)) command(`move ${op} ${node}`);
  else inTurn(() => choose([]));
}

let drag;

byId("nodes").addEventListener("pointerdown", event => {
  const chip = event.target.closest(".op");
  drag = chip && event.button === 0 ? { chip, x: event.clientX, y: event.clientY } : undefined;
});

addEventListener("pointermove", event => {
  if (!drag || (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < dragDistance)) return;
  drag.ghost ??= document.body.appendChild(element("div", "op ghost chosen", drag.chip.lastChild.textContent));
  Object.assign(drag.ghost.style, { left: `${event.clientX + 8}px`, top: `${event.clientY - 10}px` });
  const scroller = byId("scroller"), box = scroller.getBoundingClientRect(), margin = 40;
  scroller.scrollTop += Math.min(event.clientY - box.top - margin, 0) + Math.max(event.clientY - box.bottom + margin / 2, 0);
});

for (const ending of ["pointerup", "pointercancel"]) {
  addEventListener(ending, event => {
    if (drag?.ghost) {
      drag.ghost.remove();
      if (ending === "pointerup") moveTo(drag.chip.dataset.name, document.elementFromPoint(event.clientX, event.clientY));
      setTimeout(() => (drag = undefined)); // after the click that may follow
    } else {
      drag = undefined;
    }
  });
}

byId("nodes").addEventListener("click", event => {
  const chip = event.target.closest(".op"), node = event.target.closest(".node")?.dataset.node, op = chosenOp();
  if (drag?.ghost || !node) return;
  if (chip) inTurn(() => choose(op === chip.dataset.name ? [] : [chip.dataset.name]));
  else if (op) moveTo(op, event.target);
  else if (event.shiftKey) inTurn(() => choose([...chosen, node]));
  else inTurn(() => choose(chosen[0] === node ? [] : [node]));
});

addEventListener("click", event => {
  const line = event.target.closest("[data-command]")?.dataset.command;
  if (line) command(line);
});

addEventListener("keydown", event => {
  const step = { z: "undo", y: "redo", Z: "redo" }[event.key];
  if (event.key === "Escape") inTurn(() => choose([]));
  if (step && (event.ctrlKey || event.metaKey) && event.target !== byId("command")) {
    event.preventDefault();
    command(step);
  }
});

byId("command").addEventListener("keydown", event => {
  const input = event.target, turn = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Enter" && input.value.trim()) {
    history.at = history.lines.push(input.value);
    command(input.value);
    input.value = "";
  } else if (turn) {
    history.at = Math.min(Math.max(history.at + turn, 0), history.lines.length);
    input.value = history.lines[history.at] ?? "";
    event.preventDefault();
  } else if (event.key === "Tab" && input.value && !event.shiftKey) {
    event.preventDefault();
    inTurn(async () => {
      const { line, choices } = await query("complete", "line", input.value);
      if (line === input.value && choices?.length > 1) tell(choices.join("  "), false);
      input.value = line;
    });
  }
});

function redraw() {
  measure();
  layOut(view);
  draw();
}

byId("function").addEventListener("change", event => command(`function ${event.target.value}`));
byId("stages").addEventListener("change", redraw);
addEventListener("resize", () => view && redraw());

inTurn(async () => {
  measure();
  show(await ask("view"));
  tell("Each row is a microinstruction. Click an operation to see its dependences; shift-click nodes to pick a path.", false);
  await choose([]);
  const first = view.profile.chain?.[0];
  if (first) await showSource(find(`o${first.op}`).op);
});
