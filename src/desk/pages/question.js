// One question down the class: Enter and the arrows change pupil, and that pupil's work is shown beside.
let current, loading;

async function showWork(form) {
  if (form === current) return;
  current?.parentNode.removeAttribute("aria-current");
  (current = form).parentNode.setAttribute("aria-current", "true");
  loading?.abort();
  const { signal } = (loading = new AbortController());
  // The last pupil's work must not stand beside this one's points.
  byId("work").replaceChildren();
  const address = `work?${new URLSearchParams({ id: form.dataset.pupil })}`;
  const work = await (await ask(address, undefined, signal))?.text().catch(() => "");
  if (!signal.aborted) byId("work").innerHTML = work ?? "";
}

function move(form, step) {
  if (isUnsaved(form) && typedPoints(form.points) === null) return focusOn(form.points);
  focusOn(editors[editors.indexOf(form) + step]?.points);
}

for (const form of editors) {
  form.addEventListener("focusin", () => showWork(form));
  form.previousSibling.addEventListener("click", () => focusOn(form.points));
  form.addEventListener("submit", () => move(form, 1));
  form.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    move(form, step);
  });
}

focusOn((editors.find((form) => !form.points.value) ?? editors[0])?.points);
