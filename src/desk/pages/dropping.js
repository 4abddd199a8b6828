// Sends what is dropped, shows what the desk proposes to do with it, and follows the marking.
const progress = byId("progress");
const choice = byId("choice");
// The files of the proposal on the page, and the request for the latest one.
let dropped, proposing;

function showClass(key) {
  goTo(key ? classAddress(key) : location.href);
}

async function reopen(path) {
  const key = await (await ask("open", path))?.json();
  if (key) showClass(key);
}

async function follow() {
  const state = await (await ask("progress"))?.json();
  if (!state) return;
  if (!state.running) return showClass(state.class);
  Object.assign(progress.querySelector("progress"), { max: state.total, value: state.done });
  progress.querySelector("output").value = `${state.done} / ${state.total}`;
  setTimeout(follow, 150);
}

function dismiss() {
  proposing?.abort();
  dropped = null;
  choice.replaceChildren();
}

// What the teacher has not touched is left out, so that it follows from the rest.
function answers(touched) {
  const form = choice.querySelector("form");
  // An exam's page leads here with `?exam=`, for a new class on it.
  const exam = new URLSearchParams(location.search).get("exam");
  const all = new URLSearchParams(form ? new FormData(form) : exam === null ? "" : { exam, class: "" });
  if (!all.get("depth")) all.delete("depth");
  if (touched && !touched.has("layout") && !touched.has("depth")) all.delete("layout");
  if (touched && !touched.has("name") && !all.get("name")) all.delete("name");
  return all;
}

function takeDrops(base) {
  const touched = new Set();

  async function propose(files) {
    proposing?.abort();
    const { signal } = (proposing = new AbortController());
    const button = choice.querySelector("[name=accept]");
    if (button) button.disabled = true;
    progress.hidden = Boolean(button);
    const outcome = await (await ask(`${base}drop?${answers(touched)}`, files, signal))?.json().catch(() => null);
    if (signal.aborted) return;
    progress.hidden = true;
    if (outcome?.class) return showClass(outcome.class);
    if (!outcome) return;
    dropped = files;
    const focused = choice.contains(document.activeElement) && document.activeElement.name;
    const typedName = touched.has("name") && choice.querySelector("[name=name]")?.value;
    choice.innerHTML = outcome.proposal;
    const { elements } = choice.querySelector("form");
    if (typedName && elements.name) elements.name.value = typedName;
    (elements[focused] ?? elements.class).focus();
  }

  onFiles((files) => {
    dismiss();
    touched.clear();
    propose(files);
  });
  choice.addEventListener("input", ({ target }) => touched.add(target.name));
  choice.addEventListener("change", ({ target }) => target.name !== "name" && propose(dropped));
  choice.addEventListener("click", ({ target }) => {
    if (target.name === "cancel") dismiss();
    if (!target.dataset.layout) return;
    const { layout, depth } = target.form.elements;
    [layout.value, depth.value] = [target.dataset.layout, target.dataset.depth];
    touched.add("layout");
    propose(dropped);
  });
  choice.addEventListener("submit", async (event) => {
    event.preventDefault();
    [choice.hidden, progress.hidden] = [true, false];
    if (await ask(`${base}drop/accept?${answers()}`, dropped)) return follow();
    [choice.hidden, progress.hidden] = [false, true];
  });

  // A sorted table is not where the server put it, so a page with nothing to lose is loaded again.
  const translate = changeLanguage;
  changeLanguage = async (choose) => {
    if (choice.firstChild) return translate(choose);
    if (await choose()) goTo(location.href);
  };
  document.addEventListener("language", () => dropped && propose(dropped));
}

for (const button of document.querySelectorAll("[data-open]")) {
  button.addEventListener("click", () => reopen(button.dataset.open));
}
if (!progress.hidden) follow();
