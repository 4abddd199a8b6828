// Draws the board and edits it. Each generation comes from the server's engine.
// Cells have places on an endless plane, and the board is a window on it, so that resizing loses none.
const canvas = byId("board");
const ZOOM = 1.25;
const SMALLEST_VIEW = 4;
let live = new Set();
let corner = [0, 0];
// Where the keyboard draws, counted from the corner.
let cursor = [0, 0];
let generation = 0;
// Counts edits, so that a step computed from an earlier board is dropped.
let edition = 0;
let player = null;
let stroke = null;
let stepping = Promise.resolve();

const clamp = (number, low, high) => Math.min(Math.max(number, low), high);
const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
const side = (id) => clamp(Math.round(byId(id).valueAsNumber) || 1, 1, byId(id).max);
const size = () => [side("rows"), side("columns")];
const isPlane = () => byId("edges").value === "unbounded";
const isShown = ([row, column], [rows, columns]) => row >= 0 && row < rows && column >= 0 && column < columns;
const cells = () => [...live].map((key) => minus(key.split(",").map(Number), corner));

// The cells in the window and those outside it, counted from its corner.
function sorted() {
  const [shown, inside, outside] = [size(), [], []];
  for (const cell of cells()) (isShown(cell, shown) ? inside : outside).push(cell);
  return { inside, outside };
}

function board() {
  const [rows, columns] = size();
  return { rows, columns, edges: byId("edges").value, rule: canvas.dataset.rule, cells: isPlane() ? cells() : sorted().inside };
}

function draw() {
  const [rows, columns] = size();
  const { inside, outside } = sorted();
  const room = Math.min((canvas.parentNode.clientWidth - 36) / columns, Math.max(innerHeight - 300, 320) / rows, 56);
  const unit = Math.max(Math.floor(room * devicePixelRatio), 2);
  Object.assign(canvas, { width: columns * unit, height: rows * unit });
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = canvas.getContext("2d");
  const gap = unit > 5 ? 1 : 0;
  pen.fillStyle = "#dde3e9";
  for (let row = 1; row < rows * gap; row++) pen.fillRect(0, row * unit - 1, canvas.width, 1);
  for (let column = 1; column < columns * gap; column++) pen.fillRect(column * unit - 1, 0, 1, canvas.height);
  pen.fillStyle = "#1f5f9e";
  for (const [row, column] of inside) pen.fillRect(column * unit, row * unit, unit - gap, unit - gap);
  drawCursor(pen, unit);
  byId("generation").value = generation;
  byId("population").value = isPlane() ? live.size : inside.length;
  byId("outside").hidden = !outside.length;
  byId("outside").querySelector("output").value = outside.length;
  byId("plane").hidden = byId("plane-keys").hidden = !isPlane();
}

function drawCursor(pen, unit) {
  cursor = size().map((length, axis) => clamp(cursor[axis], 0, length - 1));
  byId("cursor").hidden = !canvas.matches(":focus-visible");
  if (byId("cursor").hidden) return;
  Object.assign(pen, { strokeStyle: "#e5483d", lineWidth: 2 });
  pen.strokeRect(cursor[1] * unit + 1, cursor[0] * unit + 1, unit - 2, unit - 2);
  byId("cursor").querySelectorAll("output").forEach((output, axis) => (output.value = cursor[axis]));
  const [alive, dead] = byId("cursor").querySelectorAll("span");
  alive.hidden = !(dead.hidden = live.has(String(plus(corner, cursor))));
}

function edited() {
  edition++;
  draw();
}

function restart(newCells) {
  [live, corner, generation] = [new Set(newCells.map(String)), [0, 0], 0];
  edited();
}

function step() {
  stepping = stepping.then(async () => {
    // What a grid has no room for waits, unchanged, until it has.
    const [asked, from, waiting] = [edition, corner, isPlane() ? [] : sorted().outside];
    const next = await (await ask("life/step", board()))?.json();
    if (!next) return play(false);
    if (asked !== edition) return;
    live = new Set([...next, ...waiting].map((cell) => String(plus(from, cell))));
    generation++;
    draw();
  });
  return stepping;
}

async function play(on) {
  const own = (player = on ? {} : null);
  const [start, pause] = byId("play").children;
  pause.hidden = !(start.hidden = on);
  while (on && player === own) {
    await Promise.all([step(), new Promise((wake) => setTimeout(wake, 1000 / byId("speed").value))]);
  }
}

// Gives the window another size. The point at `anchor`, in fractions of the window, stays where it is.
function resize(wanted, anchor) {
  const before = size();
  ["rows", "columns"].forEach((id, axis) => (byId(id).value = clamp(wanted[axis], SMALLEST_VIEW, byId(id).max)));
  corner = plus(corner, minus(before, size()).map((lost, axis) => Math.round(lost * anchor[axis])));
  draw();
}

function zoom(isCloser, anchor = [0.5, 0.5]) {
  // By an even number of cells, so that the middle does not drift.
  const change = (length) => 2 * Math.ceil((length * (isCloser ? 1 - 1 / ZOOM : ZOOM - 1)) / 2);
  resize(size().map((length) => length + (isCloser ? -change(length) : change(length))), anchor);
}

function fit() {
  const all = cells();
  if (!all.length) return;
  const [low, high] = [Math.min, Math.max].map((pick) => all.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]));
  const span = plus(minus(high, low), [1, 1]);
  resize(size().map((length, axis) => Math.max(length, span[axis] + 2)), [0, 0]);
  corner = plus(plus(corner, low), minus(span, size()).map((extra) => Math.ceil(extra / 2)));
  draw();
}

// Where the pointer is, in fractions of the window.
function pointed(event) {
  const box = canvas.getBoundingClientRect();
  return [(event.clientY - box.top) / box.height, (event.clientX - box.left) / box.width];
}

const place = (event) => size().map((length, axis) => pointed(event)[axis] * length);

// Paints every cell between two positions of the pointer, however fast it moved.
function paint(at) {
  const length = Math.ceil(Math.hypot(...minus(at, stroke.from))) || 1;
  for (let done = 1; done <= length; done++) {
    const cell = at.map((end, axis) => Math.floor(stroke.from[axis] + ((end - stroke.from[axis]) * done) / length));
    if (isShown(cell, size())) live[stroke.alive ? "add" : "delete"](String(plus(corner, cell)));
  }
  stroke.from = at;
  edited();
}

function follow(event) {
  if (!stroke.pans) return paint(place(event));
  corner = plus(stroke.corner, minus(stroke.from, place(event)).map(Math.round));
  draw();
}

function moveCursor(by, pans) {
  if (isPlane() && (pans || !isShown(plus(cursor, by), size()))) corner = plus(corner, by);
  else cursor = plus(cursor, by);
  draw();
}

function toggle(cell) {
  if (!live.delete(String(cell))) live.add(String(cell));
  edited();
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  const from = place(event);
  const pans = isPlane() && (byId("pans").checked || event.shiftKey || event.button === 1);
  stroke = { from, corner, pans, alive: !live.has(String(plus(corner, from.map(Math.floor)))) };
  follow(event);
});
canvas.addEventListener("pointermove", (event) => stroke && follow(event));
canvas.addEventListener("lostpointercapture", () => (stroke = null));
canvas.addEventListener("wheel", (event) => {
  if (!isPlane() || !event.deltaY) return;
  event.preventDefault();
  zoom(event.deltaY < 0, pointed(event));
});
canvas.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const by = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (by) moveCursor(by, event.shiftKey);
  else if ([" ", "Enter"].includes(event.key)) toggle(plus(corner, cursor));
  else if (["+", "-"].includes(event.key) && isPlane()) zoom(event.key === "+");
  else return;
  event.preventDefault();
});
for (const name of ["focus", "blur"]) canvas.addEventListener(name, draw);
addEventListener("resize", draw);
for (const id of ["rows", "columns", "edges"]) {
  byId(id).addEventListener("change", () => {
    for (const name of ["rows", "columns"]) byId(name).value = side(name);
    edited();
  });
}
byId("zoom-in").addEventListener("click", () => zoom(true));
byId("zoom-out").addEventListener("click", () => zoom(false));
byId("fit").addEventListener("click", fit);
byId("step").addEventListener("click", () => {
  play(false);
  step();
});
byId("play").addEventListener("click", () => play(!player));
byId("clear").addEventListener("click", () => restart([]));
byId("random").addEventListener("click", () => {
  const [rows, columns] = size();
  const all = Array.from({ length: rows * columns }, (_, at) => [Math.floor(at / columns), at % columns]);
  restart(all.filter(() => Math.random() < 0.35));
});
byId("pattern").addEventListener("change", (event) => {
  const rows = event.target.selectedOptions[0].dataset.rows.split(" ");
  event.target.value = "";
  // A large structure gets a grid with room for what it emits.
  const [top, left] = [["rows", rows.length], ["columns", rows[0].length]].map(([id, length]) => {
    if (Math.max(rows.length, rows[0].length) > 6) byId(id).value = Math.max(side(id), length + 24, 40);
    byId(id).value = Math.max(side(id), length + 2);
    return Math.floor((side(id) - length) / 2);
  });
  restart(rows.flatMap((line, row) => [...line].flatMap((cell, column) => (cell === "#" ? [[top + row, left + column]] : []))));
});

async function addToExam(form, text) {
  const saved = await saveExam(form.dataset.exam, { typed: { [`add/${form.dataset.question}/0`]: text } });
  if (saved?.problem) showProblem(saved.problem);
  if (!saved?.exam) return;
  // The first case added to the built-in exam makes a copy of it, which takes the next ones too.
  form.dataset.exam = saved.exam;
  history.replaceState(null, "", examAddress("explore", saved.exam));
  for (const link of document.querySelectorAll('a[href*="?exam="]')) link.search = location.search;
  byId("copied").hidden = true;
  byId("added").hidden = false;
}

byId("save").addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  byId("added").hidden = true;
  const wish = { board: board(), name: form.label.value, generations: form.generations.valueAsNumber };
  const text = await (await ask(examAddress("life/case", form.dataset.exam), wish))?.text();
  if (!text) return;
  if (event.submitter === byId("add")) return addToExam(form, text);
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: `${wish.name}.toml` }).click();
});
draw();
