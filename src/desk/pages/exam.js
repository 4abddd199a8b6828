// An exam's form. Only the fields that differ from the file are sent, so the rest of it stays as it was written.
const form = byId("exam");
const { exam, version } = form.dataset;
let manualQuestions = 0;
let isLeaving = false;

const isBox = (field) => field.type === "checkbox";
const points = (field) => Number(field.value.replace(",", "."));

function changes() {
  const isChanged = (field) => (isBox(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
  const changed = [...form.querySelectorAll("input[name]")].filter(isChanged);
  return Object.fromEntries(changed.map((field) => [field.name, isBox(field) && !field.checked ? "" : field.value]));
}

const isUnsaved = () => !isLeaving && Object.keys(changes()).length > 0;

function leave(address) {
  isLeaving = true;
  goTo(address);
}

function showSum() {
  const kept = [...form.querySelectorAll(".asked")].filter((question) => !question.querySelector(".kept :not(:checked)"));
  const sum = kept.reduce((total, question) => total + points(question.querySelector(".head .points")), 0);
  const total = points(form.elements["exam/points"]);
  const written = (number) => (Number.isNaN(number) ? "?" : number.toLocaleString(document.documentElement.lang));
  byId("sum").value = `${written(sum)} / ${written(total)}`;
  byId("sum").classList.toggle("problem", sum !== total);
  byId("unsaved").hidden = !isUnsaved();
}

// A question whose criteria are changed is worth their sum.
function addUpCriteria(question) {
  const sum = [...question.querySelectorAll(".criterion input")].reduce((total, field) => total + points(field), 0);
  if (!Number.isNaN(sum)) question.querySelector(".head .points").value = sum.toLocaleString(document.documentElement.lang);
}

function addManualQuestion() {
  const question = byId("manual").cloneNode(true);
  question.removeAttribute("id");
  question.hidden = false;
  manualQuestions++;
  for (const field of question.querySelectorAll("input")) field.name = `manual/${manualQuestions}/${field.dataset.name}`;
  question.querySelector("button").addEventListener("click", () => {
    question.remove();
    showSum();
  });
  byId("added").append(question);
  question.querySelector(".points").value = 1;
  question.querySelector("input").focus();
  showSum();
}

function refuse({ field, problem, cases }) {
  const message = showRefusal(form.elements[field] ?? byId("save"), problem);
  const boxes = cases.map((name) => form.elements[name]).filter(Boolean);
  if (!boxes.length) return;
  const drop = Object.assign(document.createElement("button"), { className: "button", textContent: byId("drop-them").textContent });
  drop.addEventListener("click", () => boxes.forEach((box) => (box.checked = false)));
  message.append(" ", drop);
}

async function save(event) {
  event.preventDefault();
  clearRefusal();
  const saved = await saveExam(exam, { version, typed: changes() });
  showSum();
  if (saved?.problem) refuse(saved);
  else if (saved) leave(`${examAddress("exam", saved.exam)}&saved=true`);
}

// What is tried, audited or downloaded is the saved exam, so the teacher must not take it for the one on the page.
function requireSaved(event) {
  if (!isUnsaved()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  showRefusal(byId("save"), byId("save-first").textContent);
}

async function audit() {
  byId("findings").replaceChildren();
  byId("progress").hidden = !(byId("run-audit").disabled = true);
  byId("findings").innerHTML = (await (await ask(examAddress("exam/audit", exam), {}))?.text()) ?? "";
  byId("progress").hidden = !(byId("run-audit").disabled = false);
}

byId("remove")?.addEventListener("click", async ({ target }) => {
  if (confirm(target.dataset.confirm) && (await ask(examAddress("exam/remove", exam), {}))) leave("exams");
});
if (byId("save")) {
  for (const action of form.parentNode.querySelectorAll("#mark-class, #try, #pupils-copy, #run-audit")) action.addEventListener("click", requireSaved);
  byId("run-audit").addEventListener("click", audit);
  byId("add-manual").addEventListener("click", addManualQuestion);
  byId("cancel").addEventListener("click", () => leave(examAddress("exam", exam)));
  form.addEventListener("submit", save);
  form.addEventListener("input", ({ target }) => {
    if (target.closest(".criterion")) addUpCriteria(target.closest(".asked"));
    if (byId("saved")) byId("saved").hidden = true;
    showSum();
  });
  document.addEventListener("language", showSum);
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  showSum();
}
