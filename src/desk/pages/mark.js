// Sends a class, follows its marking, and reopens an output folder.
const progress = byId("progress");

const choice = byId("choice");
let dropped;

function showClass(key) {
  if (key) location.assign(classAddress(key));
  else location.reload();
}

async function follow() {
  const state = await (await ask("progress"))?.json();
  if (!state) return;
  if (!state.running) return showClass(state.class);
  Object.assign(progress.querySelector("progress"), { max: state.total, value: state.done });
  progress.querySelector("output").value = `${state.done} / ${state.total}`;
  setTimeout(follow, 150);
}

async function reopen(path) {
  const key = await (await ask("open", path))?.json();
  if (key) showClass(key);
}

// The server answers with a question when the files may or may not belong to the class on the page.
async function send(form, intent) {
  dropped = form;
  choice.hidden = true;
  progress.hidden = false;
  const answer = await (await ask(`mark?as=${intent}`, form))?.json();
  if (answer && !answer.question) return follow();
  if (form !== dropped) return;
  progress.hidden = true;
  choice.hidden = !answer;
  choice.querySelector("[role=alert]").textContent = answer?.question;
}

onFiles((form) => send(form, "ask"));
for (const button of choice.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    choice.hidden = true;
    if (button.value) send(dropped, button.value);
  });
}
for (const button of document.querySelectorAll("[data-open]")) {
  button.addEventListener("click", () => reopen(button.dataset.open));
}
byId("open").addEventListener("submit", (event) => {
  event.preventDefault();
  reopen(event.target.path.value);
});
if (!progress.hidden) follow();
