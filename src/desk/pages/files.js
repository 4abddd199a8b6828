// Gathers the files that are dropped or chosen into a form, in which a name that ends with "/" is a folder.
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

async function addHandle(form, handle, path) {
  if (handle.kind === "file") return form.append("file", await handle.getFile(), path);
  form.append("file", new Blob([]), `${path}/`);
  for await (const inner of handle.values()) await addHandle(form, inner, `${path}/${inner.name}`);
}

function onFiles(send) {
  const zone = document.querySelector(".drop");
  // Reading a folder takes time, and what the user gave last is what counts.
  let latest;
  async function gather(fill) {
    const form = (latest = new FormData());
    try {
      await fill(form);
    } catch (error) {
      if (error.name !== "AbortError") showProblem(byId("problem").dataset.unreadable);
      return;
    }
    if (form === latest && form.has("file")) send(form);
  }

  for (const input of zone.querySelectorAll("input[type=file]")) {
    input.addEventListener("change", () => {
      gather((form) => {
        for (const file of input.files) form.append("file", file, file.webkitRelativePath || file.name);
        input.value = "";
      });
    });
    // An input gives no empty folder, so it serves only in browsers that have no picker.
    if (!input.webkitdirectory || !window.showDirectoryPicker) continue;
    input.addEventListener("click", (event) => {
      event.preventDefault();
      gather(async (form) => {
        const folder = await showDirectoryPicker();
        await addHandle(form, folder, folder.name);
      });
    });
  }
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const dropped = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    gather(async (form) => {
      for (const [entry, file] of dropped) {
        if (entry) await addEntry(form, entry);
        else if (file) form.append("file", file, file.name);
      }
    });
  });
}
