// Draws the board and edits it. Each generation comes from the server's engine.
const canvas = byId("board");
let live = new Set();
let generation = 0;
// Counts edits, so that a step computed from an earlier board is dropped.
let edition = 0;
let player = null;
let stroke = null;
let stepping = Promise.resolve();

const side = (id) => Math.min(Math.max(Math.round(byId(id).valueAsNumber) || 1, 1), byId(id).max);
const cells = () => [...live].map((key) => key.split(",").map(Number));
const board = () => ({ rows: side("rows"), columns: side("columns"), edges: byId("edges").value, cells: cells() });

function draw() {
  const { rows, columns } = board();
  const room = Math.min((canvas.parentNode.clientWidth - 36) / columns, Math.max(innerHeight - 240, 320) / rows, 56);
  const size = Math.max(Math.floor(room * devicePixelRatio), 2);
  Object.assign(canvas, { width: columns * size, height: rows * size });
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = canvas.getContext("2d");
  const gap = size > 5 ? 1 : 0;
  pen.fillStyle = "#dde3e9";
  for (let row = 1; row < rows * gap; row++) pen.fillRect(0, row * size - 1, canvas.width, 1);
  for (let column = 1; column < columns * gap; column++) pen.fillRect(column * size - 1, 0, 1, canvas.height);
  pen.fillStyle = "#1f5f9e";
  for (const [row, column] of cells()) pen.fillRect(column * size, row * size, size - gap, size - gap);
  byId("generation").textContent = generation;
  byId("population").textContent = live.size;
}

function restart(newCells) {
  live = new Set(newCells.map(String));
  generation = 0;
  edition++;
  draw();
}

function step() {
  stepping = stepping.then(async () => {
    const asked = edition;
    const next = await (await ask("life/step", board()))?.json();
    if (!next) return play(false);
    if (asked !== edition) return;
    live = new Set(next.map(String));
    generation++;
    draw();
  });
  return stepping;
}

async function play(on) {
  const own = (player = on ? {} : null);
  byId("play").textContent = byId("play").dataset[on ? "pause" : "play"];
  while (on && player === own) {
    await Promise.all([step(), new Promise((wake) => setTimeout(wake, 1000 / byId("speed").value))]);
  }
}

// Paints every cell between two positions of the pointer, however fast it moved.
function paint(event) {
  const box = canvas.getBoundingClientRect();
  const at = [((event.clientY - box.top) / box.height) * side("rows"), ((event.clientX - box.left) / box.width) * side("columns")];
  stroke ??= { alive: !live.has(String(at.map(Math.floor))), from: at };
  const length = Math.ceil(Math.hypot(at[0] - stroke.from[0], at[1] - stroke.from[1])) || 1;
  for (let done = 1; done <= length; done++) {
    const cell = at.map((end, axis) => Math.floor(stroke.from[axis] + ((end - stroke.from[axis]) * done) / length));
    if (isShown(cell)) live[stroke.alive ? "add" : "delete"](String(cell));
  }
  stroke.from = at;
  edition++;
  draw();
}

function isShown([row, column]) {
  return row >= 0 && row < side("rows") && column >= 0 && column < side("columns");
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  paint(event);
});
canvas.addEventListener("pointermove", (event) => stroke && paint(event));
canvas.addEventListener("lostpointercapture", () => (stroke = null));
addEventListener("resize", draw);
for (const id of ["rows", "columns", "edges"]) {
  byId(id).addEventListener("change", () => {
    for (const name of ["rows", "columns"]) byId(name).value = side(name);
    restart(cells().filter(isShown));
  });
}
byId("step").addEventListener("click", () => {
  play(false);
  step();
});
byId("play").addEventListener("click", () => play(!player));
byId("clear").addEventListener("click", () => restart([]));
byId("random").addEventListener("click", () => {
  const all = Array.from({ length: side("rows") * side("columns") }, (_, at) => [Math.floor(at / side("columns")), at % side("columns")]);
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
byId("save").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { label, generations } = event.target;
  const text = await (await ask("life/case", { board: board(), name: label.value, generations: generations.valueAsNumber }))?.text();
  Object.assign(byId("toml"), { textContent: text ?? "", hidden: !text });
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: `${label.value}.toml` }).click();
});
draw();
