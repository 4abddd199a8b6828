// Sends a class, follows its marking, and reopens an output folder.
const progress = byId("progress");

async function follow() {
  const state = await (await ask("progress"))?.json();
  if (!state) return;
  if (!state.running) return location.reload();
  Object.assign(progress.querySelector("progress"), { max: state.total, value: state.done });
  progress.querySelector("output").value = `${state.done} / ${state.total}`;
  setTimeout(follow, 150);
}

async function reopen(path) {
  if (await ask("open", path)) location.reload();
}

onFiles(async (form) => {
  progress.hidden = false;
  if (await ask("mark", form)) follow();
  else progress.hidden = true;
});
for (const button of document.querySelectorAll("[data-open]")) {
  button.addEventListener("click", () => reopen(button.dataset.open));
}
byId("open").addEventListener("submit", (event) => {
  event.preventDefault();
  reopen(event.target.path.value);
});
if (!progress.hidden) follow();
