// Saves changes to an exam. When classes were marked on it, the teacher first sees whose marks move.
const examAddress = (page, exam) => `${page}?${new URLSearchParams({ exam })}`;

// The work goes on at the server, so Esc must not seem to stop it.
byId("working").addEventListener("cancel", (event) => event.preventDefault());

async function askPatiently(path, body) {
  byId("working").showModal();
  const answer = await (await ask(path, body))?.json();
  byId("working").close();
  return answer;
}

// Resolves to the classes to mark again, or to null if the teacher goes back.
function agree(html) {
  const dialog = byId("preview");
  dialog.querySelector("div").innerHTML = html;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  const chosen = () => [...dialog.querySelectorAll("input:checked")].map((box) => Number(box.value));
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue ? chosen() : null), { once: true }));
}

// Resolves to `{ exam }` once it is saved, to `{ problem, field, cases }` if it is refused, or else to nothing.
async function saveExam(exam, changes) {
  const answer = await askPatiently(examAddress("exam/save", exam), changes);
  if (!answer?.preview) return answer;
  const classes = await agree(answer.preview);
  const kept = classes && (await askPatiently("exam/keep", { ticket: answer.ticket, classes }));
  if (kept?.warning) showProblem(kept.warning);
  return kept;
}
