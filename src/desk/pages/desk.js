// What every page of the desk shares: requests, problems, and dropped files.
const byId = (id) => document.getElementById(id);

const classAddress = (key) => `/${location.pathname.split("/")[1]}/class/${key}/`;

// Links and requests are relative, so this ties them all to the class on the page.
const shownClass = document.querySelector("nav").dataset.class;
if (shownClass) {
  history.replaceState(null, "", classAddress(shownClass) + location.pathname.split("/").pop() + location.search);
}

function showProblem(text) {
  byId("problem").textContent = text;
  byId("problem").hidden = !text;
}

// Resolves to the response, or to null once the problem is on the page. An aborted request shows nothing.
async function ask(path, body, signal) {
  const isForm = body instanceof FormData;
  const options = isForm ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(path, body === undefined ? { signal } : { method: "POST", signal, ...options });
    showProblem(response.ok ? "" : await response.text());
    return response.ok ? response : null;
  } catch {
    if (!signal?.aborted) showProblem(byId("problem").dataset.offline);
    return null;
  }
}

async function addEntry(form, entry) {
  if (entry.isFile) {
    form.append("file", await new Promise((done, fail) => entry.file(done, fail)), entry.fullPath);
    return;
  }
  // An empty folder is a pupil too.
  form.append("file", new Blob([]), `${entry.fullPath}/`);
  const reader = entry.createReader();
  for (;;) {
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!entries.length) return;
    for (const inner of entries) await addEntry(form, inner);
  }
}

function onFiles(send) {
  const zone = document.querySelector(".drop");
  // Reading a dropped folder takes time, and what the user gave last is what counts.
  let latest;
  for (const input of zone.querySelectorAll("input")) {
    input.addEventListener("change", () => {
      const form = (latest = new FormData());
      for (const file of input.files) form.append("file", file, file.webkitRelativePath || file.name);
      input.value = "";
      if (form.has("file")) send(form);
    });
  }
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", async (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const dropped = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    const form = (latest = new FormData());
    try {
      for (const [entry, file] of dropped) {
        if (entry) await addEntry(form, entry);
        else if (file) form.append("file", file, file.name);
      }
    } catch (error) {
      showProblem(error.message);
      return;
    }
    if (form === latest && form.has("file")) send(form);
  });
}

// A page that may hold unsaved changes replaces this.
let beforeReload = (go) => go();

byId("language").addEventListener("click", ({ target }) => {
  beforeReload(async () => {
    if (await ask("language", target.value)) location.reload();
  });
});
