// Sorts the class table, and steps through a failing case. The pages read well without it.
document.addEventListener("click", (event) => {
  const heading = event.target.closest(".sortable th");
  if (!heading) return;
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = heading.closest("table").tBodies[0];
  const compare = (first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
    if ("sort" in a.dataset) return a.dataset.sort - b.dataset.sort;
    return a.textContent.localeCompare(b.textContent, document.documentElement.lang, { numeric: true });
  };
  body.append(...[...body.rows].sort((a, b) => (ascending ? compare(a, b) : compare(b, a))));
});

document.addEventListener("input", (event) => {
  const stepper = event.target.closest(".stepper");
  if (!stepper) return;
  stepper.querySelectorAll(".panels").forEach((frame, at) => {
    frame.hidden = at !== event.target.valueAsNumber;
    if (!frame.hidden) stepper.querySelector("output").value = frame.dataset.number;
  });
});
