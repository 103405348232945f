// Small helpers. Text from the program only ever becomes text nodes.

export const byId = id => document.getElementById(id);

export function element(tag, className, ...children) {
  const e = document.createElement(tag);
  if (className) e.className = className;
  e.append(...children);
  return e;
}

export function path(className, d) {
  const e = document.createElementNS("http://www.w3.org/2000/svg", "path");
  e.setAttribute("class", className);
  e.setAttribute("d", d);
  return e;
}

// shaded fills a share of an element's background.
export function shaded(e, share) {
  e.style.setProperty("--share", `${Math.round(100 * share)}%`);
  return e;
}

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });

export function figure(x) {
  if (x >= 1e7) return x.toExponential(1).replace("+", "");
  return x >= 100 ? whole.format(x) : x.toFixed(x >= 1 ? 1 : 2);
}

export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}
