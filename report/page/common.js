"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);

// Sets attributes and listeners, and appends children. A string is always text, never markup.
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

function fill(element, ...children) {
  element.replaceChildren();
  build(element, {}, children);
}

// Runs the action of a key, unless the key is meant for a field or for the browser.
function onKeys(target, actions) {
  target.addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select") || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key](event);
  });
}

const clamp = (x, low, high) => Math.max(low, Math.min(high, x));
