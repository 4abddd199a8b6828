// Gathers a solution's files and its sample inputs, and asks for a draft.
const form = byId("draft");
// By path. Each drop adds to those before, since a solution and its window may come one by one.
const dropped = new Map();

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function listFiles() {
  const programs = [...dropped.keys()].filter((path) => /\.pyw?$/i.test(path));
  const chosen = form.querySelector("[name=main]:checked")?.value;
  const row = (path) => {
    const label = element("label", { textContent: path });
    if (programs.length > 1 && programs.includes(path)) {
      label.prepend(element("input", { type: "radio", name: "main", value: path, checked: path === chosen }));
    }
    const remove = element("button", { type: "button", className: "link", textContent: "✕", ariaLabel: `${byId("remove").textContent} ${path}` });
    remove.addEventListener("click", () => dropped.delete(path) && listFiles());
    const item = element("li");
    item.append(label, remove);
    return item;
  };
  byId("dropped").replaceChildren(...[...dropped.keys()].map(row));
  byId("which").hidden = programs.length < 2;
}

onFiles((files) => {
  for (const file of files.getAll("file")) {
    if (!file.name.endsWith("/")) dropped.set(file.name.replace(/^\//, ""), file);
  }
  clearRefusal();
  listFiles();
});

byId("another").addEventListener("click", () => {
  const run = byId("runs").appendChild(byId("runs").lastElementChild.cloneNode(true));
  Object.assign(run.querySelector("textarea"), { value: "" }).focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearRefusal();
  const typed = new FormData(form);
  const wish = {
    again: form.dataset.again || null,
    main: typed.get("main"),
    samples: typed.getAll("samples"),
    functions: typed.get("functions"),
    title: typed.get("heading"),
  };
  const upload = new FormData();
  upload.append("wish", JSON.stringify(wish));
  for (const [path, file] of dropped) upload.append("file", file, path);
  byId("progress").hidden = !(byId("start").disabled = true);
  const answer = await (await ask("exam/draft", upload))?.json();
  byId("progress").hidden = !(byId("start").disabled = false);
  if (answer?.problem) showRefusal(form.querySelector(`[data-field="${answer.field}"]`), answer.problem);
  else if (answer) location.assign(`exam?${new URLSearchParams({ exam: answer.exam })}`);
});
