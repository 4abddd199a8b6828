// Saves each change as it is made, and moves between pupils by keyboard.
const editors = [...document.querySelectorAll(".editor")];
let saving = Promise.resolve();

function save(form, undo) {
  if (!undo && !form.reportValidity()) return;
  const change = { ...form.dataset, points: undo ? null : form.points.valueAsNumber, comment: form.comment.value };
  saving = saving.then(async () => {
    const saved = await (await ask("override", change))?.json();
    form.querySelector("output").hidden = !saved;
    if (!saved) return;
    if (undo) return location.reload();
    const question = form.closest(".question");
    byId("total").textContent = saved.total;
    question.querySelector(".points").textContent = saved.points;
    question.querySelector("mark")?.remove();
    question.classList.toggle("full", change.points === Number(form.points.max));
    form.undo.hidden = false;
  });
}

for (const form of editors) {
  form.addEventListener("input", () => (form.querySelector("output").hidden = true));
  form.addEventListener("change", () => save(form));
  form.undo.addEventListener("click", () => save(form, true));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.target.matches("input") || event.altKey || event.ctrlKey || event.metaKey) return;
  const link = byId({ ArrowLeft: "previous", ArrowRight: "next" }[event.key]);
  if (link?.href) saving.then(() => link.click());
  // By position, since digits need Shift on a French keyboard.
  const editor = editors[(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? 0) - 1];
  if (editor) {
    event.preventDefault();
    editor.points.focus();
    editor.points.select();
  }
});
