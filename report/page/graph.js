
// Draws a dependence graph as a column of nodes in program order. Edges within an
// iteration curve down the left side, and those from an earlier one go on the right.
function dependenceGraph({ nodes, edges }, pick) {
  const pitch = 27, boxHeight = 20, longest = 30;
  const texts = nodes.map(n => `${n.label.length > longest ? n.label.slice(0, longest) + "…" : n.label}, line ${n.line}`);
  const boxWidth = 16 + 6.2 * Math.max(...texts.map(text => text.length));
  const reach = edge => 16 + 15 * Math.sqrt(Math.abs(edge.to - edge.from));
  const room = carried => Math.max(8, ...edges.filter(edge => !!edge.carried === carried).map(reach));
  const left = room(false), width = left + boxWidth + room(true) + 14, middle = i => i * pitch + boxHeight / 2 + 2;
  const blocked = new Set(edges.filter(edge => edge.blocking).flatMap(edge => [edge.from, edge.to]));

  const arc = edge => {
    const x = edge.carried ? left + boxWidth : left, bulge = x + (edge.carried ? 1 : -1) * reach(edge) * 1.25;
    const down = edge.to > edge.from ? 1 : -1, y0 = middle(edge.from) + 4 * down, y1 = middle(edge.to) - 4 * down;
    const distance = edge.distance ? `distance ${edge.distance}` : "distance unknown";
    return [
      svg("path", {
        class: `edge ${edge.memory ? "memory" : ""} ${edge.blocking ? "blocking" : ""}`,
        d: `M${x},${y0} C${bulge},${y0} ${bulge},${y1} ${x},${y1}`, "marker-end": "url(#arrow)",
      }, svg("title", {}, `${texts[edge.to]} waits for ${texts[edge.from]}, ${edge.carried ? distance : "in the same iteration"}`)),
      edge.carried && svg("text", { class: "axis", x: x + reach(edge), y: (y0 + y1) / 2 + 4 }, String(edge.distance ?? "?")),
    ];
  };
  return svg("svg", { id: "graph", width, height: nodes.length * pitch, role: "img", "aria-label": "Dependence graph" },
    svg("marker", { id: "arrow", viewBox: "0 0 6 6", refX: 6, refY: 3, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse", orient: "auto" },
      svg("path", { d: "M0,0 L6,3 L0,6" })),
    edges.toSorted((a, b) => !!a.blocking - !!b.blocking).map(arc),
    nodes.map((node, i) => svg("g", { class: `node ${blocked.has(i) ? "blocking" : ""}`, click: () => pick(node) },
      svg("rect", { x: left, y: middle(i) - boxHeight / 2, width: boxWidth, height: boxHeight, rx: 4 }),
      svg("text", { x: left + 8, y: middle(i) + 4 }, texts[i]))));
}
