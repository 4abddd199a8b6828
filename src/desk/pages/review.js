// One pupil of a list: shows what a change gives, marks as seen, decides for a group, and moves by keyboard.
document.addEventListener("saved", ({ target: form, detail: saved }) => {
  const question = form.closest(".question");
  const [points, max] = saved.points.split(" / ");
  byId("total").textContent = saved.total;
  for (const heading of document.querySelectorAll(".question")) {
    heading.querySelector(".points").textContent = saved.questions[heading.dataset.position];
  }
  question.classList.toggle("full", points === max);
  question.querySelector(".override").hidden = !saved.note;
  question.querySelector(".override mark").textContent = saved.note;
  question.querySelector(".pending")?.toggleAttribute("hidden", Boolean(saved.note));
  Object.assign(byId("provisional"), { textContent: saved.provisional, hidden: !saved.provisional });
  document.querySelector(".members [aria-current] b")?.replaceChildren(points);
});

for (const form of editors) form.addEventListener("submit", () => document.activeElement.blur());

const seen = byId("seen");
const isSeen = seen?.getAttribute("aria-pressed") === "true";

function see() {
  const { pupil, submission, then } = seen.dataset;
  leave(async () => (await ask("seen", { pupil, submission })) && location.assign(then));
}

function unsee() {
  leave(async () => (await ask("seen", { pupil: seen.dataset.pupil })) && location.reload());
}

seen?.addEventListener("click", isSeen ? unsee : see);

const decision = byId("decision");

function decide(points) {
  const decided = { group: decision.dataset.group, points, comment: decision.comment.value };
  leave(async () => (await ask("decision", decided)) && location.reload());
}

decision?.undo?.addEventListener("click", () => decide(null));
decision?.addEventListener("submit", (event) => {
  event.preventDefault();
  const points = typedPoints(decision.points);
  if (points !== null) decide(points);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return event.target.blur();
  if (isLeaving || event.target.matches("input") || event.altKey || event.ctrlKey || event.metaKey) return;
  byId({ ArrowLeft: "previous", ArrowRight: "next" }[event.key])?.click();
  if (event.key === "Enter" && !event.repeat && event.target === document.body && seen) see();
  // By position, since digits need Shift on a French keyboard.
  const position = (/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? 0) - 1;
  const field = document.querySelector(`.question[data-position="${position}"] [name=points]`);
  if (!field) return;
  event.preventDefault();
  focusOn(field);
});
