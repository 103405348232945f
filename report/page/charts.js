
// The stall bars, the roofline and the timeline.

const svg = (tag, attributes = {}, ...children) => build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const percent = share => `${(100 * share).toFixed(1)}%`;
const number = x => x.toLocaleString("en-US", { maximumFractionDigits: x < 100 ? 1 : 0 });
const swatch = colour => html("i", { class: "swatch", style: `background: ${colour}` });

const loopColours = ["#7460dc", "#14a3a3", "#d9a400", "#d1568f", "#7d9c2a", "#b06a3b", "#4d8fb3"];
const otherColour = "#8791a0";
const causes = {
  issue: ["#2f7ed8", "issuing scalar instructions"],
  unit: ["#2fa36b", "a functional unit or memory port at work"],
  dependence: ["#e8833a", "waiting for the result of an operation"],
  cache: ["#c8509b", "waiting for a load"],
  bank: ["#8a6fdf", "waiting for a bank"],
  bandwidth: ["#d6453d", "waiting for the path to memory"],
  lsync: ["#b59a1c", "waiting at an lsync"],
  barrier: ["#1aa5b8", "waiting for other processors"],
  idle: ["#b9c0ca", "waiting to be given work"],
  service: ["#7a6455", "in a service of the simulator"],
};

function stallShares(stalls) {
  const total = Object.values(stalls).reduce((a, b) => a + b, 0);
  return Object.entries(stalls).filter(([, cycles]) => cycles >= total / 200 && cycles > 0).map(([name, cycles]) => {
    const [colour, meaning] = causes[name] ?? [otherColour, name];
    return { name, colour, meaning, share: cycles / total };
  });
}

function stallBar(stalls) {
  const shares = stallShares(stalls), text = shares.map(s => `${s.name} ${percent(s.share)}`).join(", ");
  return html("div", { class: "stalls", role: "img", "aria-label": text, title: text },
    shares.map(s => html("span", { style: `flex: ${s.share}; background: ${s.colour}` })));
}

const stallKey = stalls => html("p", { class: "key" },
  stallShares(stalls).map(s => html("span", { title: s.meaning }, swatch(s.colour), `${s.name} ${percent(s.share)}`)));

// Plots flops a cycle against flops a byte, under the machine's limits. Each point has
// x, y, share, colour, name, selected and pick.
function roofline(points, roofs) {
  const width = 320, height = 190, left = 40, right = 312, top = 14, bottom = 158;
  const slopes = [["cache", roofs.cache], ["memory", roofs.memory]].filter(([, rate]) => rate > 0);
  const range = (values, room) => [Math.min(...values) / room, Math.max(...values) * room].map(Math.log10);
  const xs = range([...points.map(p => p.x), ...slopes.map(([, rate]) => roofs.flops / rate)], 3);
  const ys = range([...points.map(p => p.y), roofs.flops, roofs.flops / 10], 1.6);
  const x = v => left + (right - left) * (Math.log10(v) - xs[0]) / (xs[1] - xs[0]);
  const y = v => bottom - (bottom - top) * (Math.log10(v) - ys[0]) / (ys[1] - ys[0]);
  const decades = ([low, high]) => Array.from({ length: Math.floor(high) - Math.ceil(low) + 1 }, (_, i) => Number(`1e${Math.ceil(low) + i}`));
  const label = (text, attributes) => svg("text", { class: "axis", "text-anchor": "middle", ...attributes }, String(text));
  const slope = ([name, rate]) => {
    const from = Math.max(10 ** xs[0], 10 ** ys[0] / rate), ridge = roofs.flops / rate;
    const [x0, y0, x1, y1] = [x(from), y(from * rate), x(ridge), y(roofs.flops)];
    return [
      svg("path", { class: "roof", d: `M${x0},${y0} L${x1},${y1}` }),
      label(name, { "text-anchor": "start", x: 14, y: name === "cache" ? -4 : 11, transform: `translate(${x0} ${y0}) rotate(${Math.atan2(y1 - y0, x1 - x0) * 180 / Math.PI})` }),
    ];
  };
  const flat = slopes.length ? Math.min(...slopes.map(([, rate]) => x(roofs.flops / rate))) : left;
  return svg("svg", { id: "roofline", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Roofline of the hottest loops" },
    decades(xs).map(v => [svg("path", { class: "grid", d: `M${x(v)},${top} V${bottom}` }), label(v, { x: x(v), y: bottom + 13 })]),
    decades(ys).map(v => [svg("path", { class: "grid", d: `M${left},${y(v)} H${right}` }), label(v, { x: left - 3, y: y(v) + 4, "text-anchor": "end" })]),
    svg("path", { class: "grid", fill: "none", d: `M${left},${top} V${bottom} H${right}` }),
    label("flops per byte referenced", { x: (left + right) / 2, y: height - 4 }),
    label("flops per cycle", { transform: `translate(9 ${(top + bottom) / 2}) rotate(-90)` }),
    slopes.map(slope),
    svg("path", { class: "roof", d: `M${flat},${y(roofs.flops)} H${right}` }),
    label(`peak ${number(roofs.flops)}`, { x: right, y: y(roofs.flops) - 4, "text-anchor": "end" }),
    points.toSorted((a, b) => a.selected - b.selected).map(p => svg("circle", {
      class: `point ${p.selected ? "selected" : ""}`, cx: x(p.x), cy: y(p.y), r: 3.5 + 5 * Math.sqrt(p.share), fill: p.colour, click: p.pick,
    }, svg("title", {}, `${p.name}: ${p.y.toPrecision(3)} flops per cycle, ${p.x.toPrecision(3)} per byte`))));
}

// A Timeline paints a row for each processor, and a column for each moment.
class Timeline {
  static outside = 0;
  static waiting = -1;
  static idle = -2;
  static gutter = 22;

  // paint gives the colour of a state and whether it is selected; describe words it.
  constructor(canvas, { interval, processors }, { paint, describe, pick }) {
    Object.assign(this, { canvas, processors, paint });
    this.rowHeight = clamp(Math.floor(96 / processors.length), 3, 11);
    canvas.style.height = `${this.rowHeight * processors.length}px`;
    canvas.addEventListener("mousemove", event => {
      const { processor, moment, state } = this.at(event);
      canvas.title = `processor ${processor}, cycle ${number(moment * interval)}: ${describe(state)}`;
    });
    canvas.addEventListener("click", event => pick(this.at(event).state));
    new ResizeObserver(() => this.draw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  at({ offsetX, offsetY }) {
    const processor = clamp(Math.floor(offsetY / this.rowHeight), 0, this.processors.length - 1), states = this.processors[processor];
    const share = (offsetX - Timeline.gutter) / (this.canvas.clientWidth - Timeline.gutter);
    const moment = clamp(Math.floor(share * states.length), 0, states.length - 1);
    return { processor, moment, state: states[moment] };
  }

  draw() {
    const { canvas, rowHeight } = this, context = canvas.getContext("2d"), width = canvas.clientWidth - Timeline.gutter;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "10px system-ui, sans-serif";
    context.textBaseline = "top";
    this.processors.forEach((states, processor) => {
      const y = processor * rowHeight, x = moment => Timeline.gutter + moment * width / states.length;
      if (rowHeight > 9 || processor % 8 === 0) {
        [context.globalAlpha, context.fillStyle] = [1, getComputedStyle(canvas).color];
        context.fillText(`P${processor}`, 0, y);
      }
      for (let from = 0, to = 0; from < states.length; from = to) {
        while (states[to] === states[from]) to++;
        [context.fillStyle, context.globalAlpha] = this.paint(states[from]);
        context.fillRect(x(from), y, x(to) - x(from), rowHeight - 1);
      }
    });
  }
}
