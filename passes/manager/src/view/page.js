// Builds the page from `view`. The user's text only ever becomes text nodes.

const SVG = "http://www.w3.org/2000/svg";
// Registers, blocks and stack objects, in machine IR and in assembly. Strings and symbols are skipped.
const VALUE = /"[^"]*"|@[\w.]+|(%\d+|\$\w+|\b(?:bb|slot|table|data|r)\d+\b|\b(?:sp|lr)\b|\.LBB\w+)/g;
const graph = element("div", { class: "body" });
const graphTitle = element("h2");
let picked = null;
let traced = null;

function element(tag, attributes = {}, ...children) {
  const isDrawing = ["svg", "g", "path", "rect", "text", "marker", "title"].includes(tag);
  const node = isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

// `$r1` and `r1` are one register, and `.LBB0_3` is the label of `bb3`.
function identity(word) {
  return word.replace(/^\$/, "").replace(/^\.LBB\d+_/, "bb");
}

function withValues(text) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(VALUE)) {
    if (!match[1]) continue;
    parts.push(text.slice(end, match.index), element("span", { class: "value", "data-value": identity(match[1]) }, match[1]));
    end = match.index + match[1].length;
  }
  return [...parts, text.slice(end)];
}

function highlight() {
  for (const node of document.querySelectorAll("[data-value]")) node.classList.toggle("picked", node.dataset.value === picked);
}

// Marks all that came from the same lines of the input as `chosen`, and brings the first of each column into view.
function trace(chosen) {
  traced = chosen === traced ? null : chosen;
  const origins = new Set(traced?.dataset.origins.split(" "));
  for (const node of document.querySelectorAll("[data-origins]")) {
    node.classList.toggle("traced", node.dataset.origins.split(" ").some((origin) => origins.has(origin)));
  }
  for (const section of columns) {
    const first = section.querySelector(".traced");
    section.classList.toggle("has-traced", first !== null);
    const body = section.querySelector(".body");
    if (!first || section.contains(chosen)) continue;
    body.scrollTop += first.getBoundingClientRect().top - body.getBoundingClientRect().top - body.clientHeight / 3;
  }
}

function cameFrom(origins) {
  const known = origins.filter((origin) => origin !== null && origin !== undefined);
  return known.length ? { "data-origins": known.join(" ") } : {};
}

function column(name, content, onOpen) {
  const title = element("button", {}, name);
  const section = element("section", { "data-pass": name }, title, element("div", { class: "body" }, content));
  section.setOpen = (isOpen) => {
    section.classList.toggle("closed", !isOpen);
    title.setAttribute("aria-expanded", isOpen);
  };
  section.choose = () => {
    document.querySelector(".current")?.classList.remove("current");
    section.classList.add("current");
    section.setOpen(true);
    onOpen();
  };
  title.onclick = () => (section.matches(".current:not(.closed)") ? section.setOpen(false) : section.choose());
  return section;
}

function inputColumn(name, rows) {
  const lines = rows.map(([text, origins]) => element("div", { class: "line", ...cameFrom(origins) }, text || " "));
  const section = column(name, lines, () => drawGraph(view.passes[0]));
  section.classList.add("input");
  section.setOpen(true);
  return section;
}

function passColumn(pass, index) {
  const kinds = { "+": "line added", "-": "line removed", " ": "line" };
  const lines = pass.lines.map((line, at) => element("div", { class: kinds[line[0]], ...cameFrom([pass.origins[at]]) }, withValues(line)));
  const events = pass.events.map(([message, origin]) => element("div", { class: "event", ...cameFrom([origin]) }, withValues(message)));
  const heading = events.length ? [element("h3", {}, "rules and remarks")] : [];
  const section = column(pass.name, [...lines, ...heading, ...events], () => drawGraph(pass));
  const isChanged = index === 0 || pass.lines.some((line) => line[0] !== " ");
  section.classList.toggle("unchanged", !isChanged);
  section.setOpen(false);
  return section;
}

// The bundles of the last pass, each a list of its instructions' mnemonics and origins.
function lastBundles() {
  const pass = view.passes.at(-1);
  const bundles = [];
  pass.lines.forEach((line, at) => {
    if (line[0] === "-" || pass.origins[at] === null) return;
    if (!/ bundled\b/.test(line)) bundles.push([]);
    bundles.at(-1).push({ letters: letters(line.match(/[A-Z][A-Z_0-9]*/)?.[0] ?? ""), origin: pass.origins[at] });
  });
  return bundles;
}

function letters(mnemonic) {
  return mnemonic.toLowerCase().replace(/[._]/g, "");
}

// The origin of each of a row's instructions, from the next of `bundles` that has one of them. Some emit nothing.
function takeOrigins(bundles, instructions) {
  const wanted = instructions.map((text) => letters(text.split(/\s/)[0]));
  const at = bundles.slice(0, 4).findIndex((bundle) => bundle.some((each) => wanted.includes(each.letters)));
  const bundle = bundles.splice(0, at + 1).at(-1) ?? [];
  return wanted.map((name) => {
    const index = bundle.findIndex((each) => each.letters === name);
    return index < 0 ? null : bundle.splice(index, 1)[0].origin;
  });
}

// Verbose assembly ends each bundle with a comment such as `# X0 X1, stalls 2`.
function bundleColumn() {
  const bundles = lastBundles();
  const rows = view.assembly.split("\n").map((line) => {
    // A machine without bundles has one instruction to a line.
    const [, code, slots = "instruction", stalls] =
      line.match(/^\s*\{? *(.*?) *\}? +# ((?:[A-Z]\w* ?)+)(?:, stalls (\d+))?/) ?? line.match(/^\s+([a-z].*)/) ?? [];
    if (code === undefined) return { text: line.trim() };
    const instructions = code.split(" ; ");
    const origins = takeOrigins(bundles, instructions);
    return { stalls, cells: new Map(slots.trim().split(" ").map((slot, index) => [slot, [instructions[index], origins[index]]])) };
  });
  const slots = [...new Set(rows.flatMap((row) => [...(row.cells?.keys() ?? [])]))].sort();
  const cell = ([text, origin] = []) => element("td", text ? { class: "filled", ...cameFrom([origin]) } : {}, withValues(text ?? ""));
  const body = rows.flatMap((row) => {
    if (row.cells) return element("tr", {}, slots.map((slot) => cell(row.cells.get(slot))), element("td", {}, row.stalls ?? ""));
    const isDirective = row.text === "" || (row.text.startsWith(".") && !row.text.endsWith(":"));
    return isDirective ? [] : element("tr", {}, element("td", { class: "label", colspan: slots.length + 1 }, withValues(row.text)));
  });
  const head = element("tr", {}, [...slots, "stalls"].map((name) => element("th", {}, name)));
  const section = column("bundles", element("table", {}, head, body), () => drawGraph(view.passes.at(-1)));
  section.classList.add("bundles");
  section.setOpen(true);
  return section;
}

// Gives each block a row below all its predecessors, leaving out the edges that close loops.
function rankBlocks(blocks) {
  const nodes = new Map(blocks.map(([name, edges]) => [name, { name, edges, rank: 0, next: 0 }]));
  const finished = [];
  for (const root of nodes.values()) {
    const stack = root.seen ? [] : [root];
    root.seen = true;
    while (stack.length) {
      const node = stack.at(-1);
      const target = nodes.get(node.edges[node.next++]?.[0]);
      if (!target) node.order = finished.push(stack.pop());
      else if (!target.seen) stack.push(Object.assign(target, { seen: true }));
    }
  }
  for (const node of finished.reverse()) {
    for (const target of node.edges.map(([name]) => nodes.get(name))) {
      if (target.order < node.order) target.rank = Math.max(target.rank, node.rank + 1);
    }
  }
  return nodes;
}

function drawGraph(pass) {
  const [halfWidth, halfHeight, across, down, margin] = [24, 11, 66, 58, 80];
  const nodes = rankBlocks(pass.blocks);
  const rows = [];
  for (const node of nodes.values()) (rows[node.rank] ??= []).push(node);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1) * across + 2 * margin;
  rows.forEach((row, rank) =>
    row.forEach((node, index) => Object.assign(node, { x: width / 2 + (index - (row.length - 1) / 2) * across, y: rank * down + 30 })));

  const arrow = element("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8,
    markerUnits: "userSpaceOnUse", orient: "auto" }, element("path", { d: "M0 0L8 4L0 8z" }));
  const svg = element("svg", { width, height: rows.length * down + 10 }, arrow);
  for (const from of nodes.values()) {
    for (const [name, probability] of from.edges) {
      const to = nodes.get(name);
      const distance = to.rank - from.rank;
      // An edge that passes other rows swings out: to the left going down, to the right going back.
      const side = distance > 1 ? -1 : 1;
      const [x1, x2] = [from.x + side * halfWidth, to.x + side * halfWidth];
      const swing = side * Math.min(margin, 26 + 12 * Math.abs(distance));
      const d = distance === 1 ? `M${from.x} ${from.y + halfHeight}L${to.x} ${to.y - halfHeight}`
        : `M${x1} ${from.y + 5}C${x1 + swing} ${from.y + 20} ${x2 + swing} ${to.y - 20} ${x2} ${to.y - 5}`;
      const style = { d, class: distance < 1 ? "back" : "", "stroke-width": 0.8 + 1.4 * probability, "marker-end": "url(#arrow)" };
      svg.append(element("path", style, element("title", {}, `${Math.round(100 * probability)}%`)));
    }
  }
  for (const { name, x, y } of nodes.values()) {
    const box = element("rect", { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight, rx: 4 });
    svg.append(element("g", { class: "node", "data-value": name }, box, element("text", { x, y }, name)));
  }
  graphTitle.textContent = `control flow after ${pass.name}`;
  graph.replaceChildren(svg);
  highlight();
}

function checkbox(label, hidingClass, checked) {
  const input = Object.assign(element("input", { type: "checkbox" }), { checked });
  input.onchange = () => main.classList.toggle(hidingClass, !input.checked);
  input.onchange();
  return element("label", {}, input, ` ${label}`);
}

const passColumns = view.passes.map(passColumn);
const columns = [
  ...(view.source.length ? [inputColumn("source", view.source)] : []),
  ...(view.input.length ? [inputColumn(view.input[0][0].startsWith("function") ? "input" : "LLVM IR", view.input)] : []),
  ...passColumns,
  ...(view.assembly ? [bundleColumn()] : []),
];
const main = element("main", {}, columns);
document.title = `${view.name} - tilec`;
document.body.append(
  element("header", {},
    element("h1", {}, view.name),
    element("p", {}, "Click an instruction, a register or a block to follow it. Click a pass to open it, and again to fold it."),
    checkbox("unchanged passes", "hide-unchanged", false),
    checkbox("removed lines", "hide-removed", true)),
  main,
  element("aside", {}, graphTitle, graph));
document.body.onclick = (event) => {
  const value = event.target.closest("[data-value]")?.dataset.value;
  const instruction = event.target.closest("[data-origins]");
  if (value === undefined) return instruction ? trace(instruction) : undefined;
  picked = value === picked ? null : value;
  highlight();
};
(passColumns.find((section) => section.dataset.pass === "select") ?? passColumns.at(-1)).choose();
