// Saves each change as it is made, and moves between pupils by keyboard.
// A field's `defaultValue` is what was last saved, so a field that differs from it is unsaved.
const editors = [...document.querySelectorAll(".editor")];
let saving = Promise.resolve();

const fields = (form) => [form.points, form.comment];
const isUnsaved = (form) => fields(form).some((field) => field.value !== field.defaultValue);

// The points as typed, with a comma or a point, or null if they are no quarters within the question's.
function typedPoints(field) {
  const typed = field.value.trim().replace(",", ".");
  const points = /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
  return Number.isInteger(points * 4) && points <= Number(field.dataset.max) ? points : null;
}

function show(form, saved, isFull) {
  const question = form.closest(".question");
  byId("total").textContent = saved.total;
  editors.forEach((editor, at) => {
    editor.closest(".question").querySelector(".points").textContent = saved.questions[at];
  });
  question.querySelector("mark")?.remove();
  question.classList.toggle("full", isFull);
  form.undo.hidden = false;
  form.querySelector("output").hidden = isUnsaved(form);
  showProblem(saved.behind ?? "");
}

async function send(form) {
  if (!isUnsaved(form)) return;
  const points = typedPoints(form.points);
  form.points.setAttribute("aria-invalid", points === null);
  if (points === null) return showProblem(`${form.dataset.question} · ${form.points.dataset.invalid}`);
  const sent = fields(form).map((field) => field.value);
  const saved = await (await ask("override", { ...form.dataset, points, comment: form.comment.value }))?.json();
  if (!saved) return;
  fields(form).forEach((field, at) => {
    // A field that was never typed in would follow its default.
    const typed = field.value;
    field.defaultValue = sent[at];
    if (field.value !== typed) field.value = typed;
  });
  show(form, saved, points === Number(form.points.dataset.max));
}

// Requests go one at a time, in the order of the changes.
function queue(task) {
  saving = saving.then(task).catch(() => showProblem(byId("problem").dataset.offline));
}

// Goes on once everything typed is saved. Otherwise the page stays, and shows why.
function leave(go) {
  queue(async () => {
    for (const form of editors) {
      await send(form);
      if (isUnsaved(form)) return form.points.focus();
    }
    go();
  });
}

function cancel(form) {
  form.reset();
  form.points.removeAttribute("aria-invalid");
  showProblem("");
}

async function undo(form) {
  if (!(await ask("override", { ...form.dataset, points: null }))) return;
  cancel(form);
  leave(() => location.reload());
}

for (const form of editors) {
  form.addEventListener("input", () => (form.querySelector("output").hidden = true));
  form.addEventListener("change", () => queue(() => send(form)));
  form.undo.addEventListener("click", () => queue(() => undo(form)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur();
    queue(() => send(form));
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leave(() => location.assign(link.href));
});

beforeReload = leave;
addEventListener("beforeunload", (event) => {
  if (editors.some(isUnsaved)) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && event.target.form) {
    cancel(event.target.form);
    return event.target.blur();
  }
  if (event.target.matches("input") || event.altKey || event.ctrlKey || event.metaKey) return;
  byId({ ArrowLeft: "previous", ArrowRight: "next" }[event.key])?.click();
  // By position, since digits need Shift on a French keyboard.
  const editor = editors[(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? 0) - 1];
  if (editor) {
    event.preventDefault();
    editor.points.focus();
    editor.points.select();
  }
});
