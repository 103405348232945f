
// A Pane shows rows of text that come from lines of the source. It makes elements
// only for the rows in view, so its speed does not depend on their number.
class Pane {
  static rowHeight = 18;

  // onPick is given the place of a row that the user chooses.
  constructor(element, onPick) {
    this.element = element;
    this.sheet = element.appendChild(html("div"));
    this.onPick = onPick;
    this.cursor = 0;
    this.selection = {};
    this.show({ length: 0, width: 0 });
    element.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(element);
    const page = () => Math.floor(element.clientHeight / Pane.rowHeight) - 1;
    onKeys(element, {
      ArrowDown: () => this.pick(this.cursor + 1),
      ArrowUp: () => this.pick(this.cursor - 1),
      PageDown: () => this.pick(this.cursor + page()),
      PageUp: () => this.pick(this.cursor - page()),
      Home: () => this.pick(0),
      End: () => this.pick(this.rows.length - 1),
    });
  }

  // rows has a length, a width in characters, the functions place(i) and contents(i), and maybe depths.
  show(rows) {
    this.rows = rows;
    this.sheet.style.height = `${rows.length * Pane.rowHeight}px`;
    this.sheet.style.width = `${rows.width}ch`;
    this.draw();
  }

  pick(row) {
    if (this.rows.length === 0) return;
    this.cursor = clamp(row, 0, this.rows.length - 1);
    const top = this.cursor * Pane.rowHeight;
    this.element.scrollTop = clamp(this.element.scrollTop, top + Pane.rowHeight - this.element.clientHeight, top);
    this.draw();
    const place = this.rows.place(this.cursor);
    if (place.file >= 0 && place.line > 0) this.onPick(place, this);
  }

  // Marks the rows of a place and of the loop around it. With reveal it scrolls to them.
  select(selection, reveal) {
    this.selection = selection;
    if (reveal) {
      const row = this.find("linked") ?? this.find("near");
      if (row !== undefined) this.reveal(row);
    }
    this.draw();
  }

  // Finds the first row of a relation among those in the deepest loops, not one that is hoisted out.
  find(relation) {
    const depth = row => this.rows.depths?.[row] ?? 0;
    let found;
    for (let i = 0; i < this.rows.length; i++) {
      if (this.relation(i) === relation && (found === undefined || depth(i) > depth(found))) found = i;
    }
    return found;
  }

  reveal(row) {
    const top = row * Pane.rowHeight, { scrollTop, clientHeight } = this.element;
    this.cursor = row;
    if (top < scrollTop || top > scrollTop + clientHeight * 0.7) this.element.scrollTop = top - 2 * Pane.rowHeight;
  }

  relation(row) {
    const place = this.rows.place(row), { file, line, loop } = this.selection;
    if (place.file !== file) return "";
    if (place.line === line) return "linked";
    return loop && loop.line <= place.line && place.line <= loop.end_line ? "near" : "";
  }

  draw() {
    const spare = 10, first = Math.floor(this.element.scrollTop / Pane.rowHeight) - spare;
    const end = Math.min(this.rows.length, first + Math.ceil(this.element.clientHeight / Pane.rowHeight) + 2 * spare);
    // Rows that are replaced lose a click that has begun on them, and any text selected in them.
    const state = [first, end, this.cursor, this.selection, this.rows];
    if (state.every((part, i) => part === this.drawn?.[i])) return;
    this.drawn = state;
    const shown = [];
    for (let i = Math.max(first, 0); i < end; i++) {
      shown.push(html("div", {
        class: `row ${this.relation(i)} ${i === this.cursor ? "cursor" : ""}`,
        style: `top: ${i * Pane.rowHeight}px`,
        click: () => getSelection().isCollapsed && this.pick(i),
      }, this.rows.contents(i)));
    }
    fill(this.sheet, shown);
  }
}
