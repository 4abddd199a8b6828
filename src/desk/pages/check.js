// Sends one program, and shows the feedback that the server has laid out and escaped.
let upload, checked;

async function check(form) {
  // An earlier program may take longer to mark, and must not have the last word.
  upload?.abort();
  const { signal } = (upload = new AbortController());
  byId("progress").hidden = false;
  checked = form;
  const feedback = await (await ask(`check${location.search}`, form, signal))?.text().catch(() => "");
  if (signal.aborted) return;
  byId("feedback").innerHTML = feedback ?? "";
  document.querySelector(".drop").classList.toggle("slim", Boolean(feedback));
  byId("progress").hidden = true;
}

onFiles(check);
document.addEventListener("language", () => checked && check(checked));
