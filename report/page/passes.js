
// Shows one function after each pass that changed it, and follows a value from frame to frame.

const valuePattern = /(%(?:[^\s,%]*\.)?(\d+)\b| at (?:"[^"]*":)?\d+:\d+)/;
const definedBy = text => Number(/^\s*%(?:\S*\.)?(\d+) = /.exec(text)?.[1] ?? NaN);
const positionOf = text => / at ((?:"[^"]*":)?\d+:\d+)/.exec(text)?.[1];

let film, columns = [], trail = [], position;

function lineElement(text, isNew, frame) {
  const parts = text.split(valuePattern), children = [];
  for (let i = 0; i < parts.length; i += 3) {
    const [plain, token, value] = parts.slice(i, i + 3);
    children.push(plain, token && (value === undefined
      ? html("span", { class: "position" }, token)
      : html("span", { class: "value", "data-value": value, click: () => follow(Number(value), frame) }, token)));
  }
  return html("div", { class: isNew ? "new" : undefined }, children);
}

// A column is filled only when it comes into view, as a large function has many long ones.
const watcher = new IntersectionObserver(entries => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) fillColumn(columns.indexOf(target));
  }
}, { root: byId("frames"), rootMargin: "0px 600px" });

function fillColumn(frame) {
  const column = columns[frame];
  if (!column || column.firstChild) return;
  const before = new Set((film.frames[frame - 1] ?? film.frames[frame]).lines);
  fill(column, film.frames[frame].lines.map(line => lineElement(film.lines[line], !before.has(line), frame)));
  mark(frame, true);
}

function showFilm(index) {
  watcher.disconnect();
  [film, trail, position] = [data[index], [], undefined];
  film.defined = film.lines.map(definedBy);
  columns = film.frames.map((frame, i) => html("pre", { tabindex: 0, role: "region", "aria-label": `After ${frame.pass}` }));
  fill(byId("frames"), film.frames.map((frame, i) => html("section", { class: "box" },
    html("div", { class: "bar" }, html("h2", {}, frame.pass), html("span", {}, `${frame.lines.length} lines`)), columns[i])));
  columns.forEach(column => watcher.observe(column));
}

const rowOf = (value, frame) => film.frames[frame].lines.findIndex(line => film.defined[line] === value);

// Finds what stands for a value in each frame: before it, the values that it is heir to.
function follow(value, frame) {
  const { frames } = film;
  trail = frames.map(() => new Set());
  trail[frame].add(value);
  for (let i = frame + 1; i < frames.length; i++) {
    trail[i - 1].forEach(v => trail[i].add(frames[i].heirs[v] ?? v));
  }
  for (let i = frame; i > 0; i--) {
    const ancestors = Object.keys(frames[i].heirs).filter(v => trail[i].has(frames[i].heirs[v]));
    trail[i - 1] = new Set([...trail[i], ...ancestors.map(Number)]);
  }
  position = positionOf(film.lines[frames[frame].lines[rowOf(value, frame)]] ?? "");
  frames.forEach((_, i) => mark(i, i !== frame));
  byId("story").textContent = story(value);
}

function story(value) {
  const { frames } = film, first = frames.findIndex((_, i) => rowOf(value, i) >= 0);
  if (first < 0) return `%${value} is a parameter, or is not in this function.`;
  const events = [`%${value} is made by ${frames[first].pass}`];
  for (let i = first + 1; i < frames.length; i++) {
    const { pass, heirs, folded } = frames[i];
    if (value in heirs) {
      events.push(`${pass} replaces it by %${value = heirs[value]}`);
    } else if (rowOf(value, i) < 0 && rowOf(value, i - 1) >= 0) {
      const copied = position && frames[i].lines.some(line => positionOf(film.lines[line]) === position);
      events.push(value in folded ? `${pass} folds it to ${folded[value]}` : `${pass} removes it${copied ? `, and the shaded lines come from the same place, ${position}` : ""}`);
      return `${events.join("; ")}.`;
    }
  }
  return `${events.join("; ")}; it lasts to the end.`;
}

function mark(frame, reveal) {
  const column = columns[frame], followed = trail[frame] ?? new Set();
  if (!column.firstChild) return;
  film.frames[frame].lines.forEach((line, row) => {
    column.children[row].classList.toggle("defines", followed.has(film.defined[line]));
    column.children[row].classList.toggle("kin", position !== undefined && positionOf(film.lines[line]) === position);
  });
  for (const span of column.querySelectorAll(".value")) span.classList.toggle("followed", followed.has(Number(span.dataset.value)));
  const line = column.querySelector(".defines") ?? column.querySelector(".kin");
  if (!line) return;
  column.scrollTop = reveal ? line.offsetTop - column.clientHeight / 3
    : clamp(column.scrollTop, line.offsetTop + line.offsetHeight - column.clientHeight, line.offsetTop);
}

const focusedFrame = () => Math.max(columns.indexOf(document.activeElement), 0);

function moveFrame(by) {
  const column = columns[clamp(focusedFrame() + by, 0, columns.length - 1)];
  column.focus({ preventScroll: true });
  column.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function moveValue(by) {
  const frame = focusedFrame(), values = film.frames[frame].lines.map(line => film.defined[line]).filter(v => !Number.isNaN(v));
  const at = values.findIndex(v => trail[frame]?.has(v));
  if (values.length > 0) follow(values[clamp(at + by, 0, values.length - 1)], frame);
}

fill(byId("function"), data.map((f, i) => html("option", { value: i }, f.name)));
byId("function").addEventListener("change", event => showFilm(event.target.value));
byId("find").addEventListener("change", event => {
  const value = Number(/\d+$/.exec(event.target.value.trim())?.[0] ?? NaN);
  if (Number.isNaN(value)) return;
  const frame = Math.max(film.frames.findIndex((_, i) => rowOf(value, i) >= 0), 0);
  follow(value, frame);
  columns[frame].focus();
});
onKeys(document, {
  ArrowLeft: () => moveFrame(-1), ArrowRight: () => moveFrame(1),
  ArrowUp: () => moveValue(-1), ArrowDown: () => moveValue(1), "/": () => byId("find").focus(),
});
showFilm(0);
