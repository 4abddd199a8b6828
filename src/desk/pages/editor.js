// Saves each change of points as it is made. A saved one is told to the page by a "saved" event.
// A field's `defaultValue` is what was last saved, so a field that differs from it is unsaved.
const editors = [...document.querySelectorAll(".editor")];
let saving = Promise.resolve();
// Once the page is on its way out, a key is meant for the next one.
let isLeaving = false;

const fields = (form) => [form.points, form.comment];
const isUnsaved = (form) => fields(form).some((field) => field.value !== field.defaultValue);

// The points as typed, with a comma or a point. If they are no quarters within the question's, null, and says so.
function typedPoints(field) {
  const typed = field.value.trim().replace(",", ".");
  const points = /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
  const isValid = Number.isInteger(points * 4) && points <= Number(field.dataset.max);
  field.setAttribute("aria-invalid", !isValid);
  if (!isValid) showProblem(field.dataset.invalid);
  return isValid ? points : null;
}

function showSaved(form, saved) {
  form.undo.hidden = !saved.note;
  form.querySelector(".stale")?.remove();
  form.querySelector("output").hidden = !saved.note || isUnsaved(form);
  if (byId("left")) byId("left").textContent = saved.left.flagged;
  document.querySelectorAll("[data-by-hand]").forEach((count, at) => {
    count.textContent = saved.left.questions[at].count;
  });
  const refused = document.querySelector(".editor [aria-invalid=true]");
  showProblem(saved.behind ?? refused?.dataset.invalid ?? "");
  form.dispatchEvent(new CustomEvent("saved", { bubbles: true, detail: saved }));
}

async function store(form) {
  const points = typedPoints(form.points);
  if (points === null) return;
  const sent = fields(form).map((field) => field.value);
  const saved = await (await ask("override", { ...form.dataset, points, comment: form.comment.value }))?.json();
  if (!saved) return;
  fields(form).forEach((field, at) => {
    // A field that was never typed in would follow its default.
    const typed = field.value;
    field.defaultValue = sent[at];
    if (field.value !== typed) field.value = typed;
  });
  showSaved(form, saved);
}

const send = async (form) => isUnsaved(form) && store(form);

// Requests go one at a time, in the order of the changes.
function queue(task) {
  saving = saving.then(task).catch(() => showProblem(byId("problem").dataset.offline));
}

// Goes on once everything typed is saved. Otherwise the page stays, and shows why. So it does if `go` gives null.
function leave(go) {
  isLeaving = true;
  queue(async () => {
    for (const form of editors) {
      await send(form);
      if (!isUnsaved(form)) continue;
      isLeaving = false;
      return form.points.focus();
    }
    isLeaving = (await go()) !== null;
  });
}

function cancel(form) {
  form.reset();
  form.points.removeAttribute("aria-invalid");
  showProblem("");
}

async function undo(form) {
  const saved = await (await ask("override", { ...form.dataset, points: null }))?.json();
  if (!saved) return;
  [form.points.defaultValue, form.comment.defaultValue] = [saved.field, ""];
  cancel(form);
  showSaved(form, saved);
}

function focusOn(field) {
  field?.focus();
  field?.select();
}

for (const form of editors) {
  form.addEventListener("input", () => (form.querySelector("output").hidden = true));
  form.addEventListener("change", () => queue(() => send(form)));
  form.undo.addEventListener("click", () => queue(() => undo(form)));
  form.elements.confirm?.addEventListener("click", () => queue(() => store(form)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    queue(() => send(form));
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leave(() => location.assign(link.href));
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.form?.points) cancel(target.form);
});

changeLanguage = (choose) => leave(async () => (await choose()) && location.reload());
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("beforeunload", (event) => {
  if (editors.some(isUnsaved)) event.preventDefault();
});
