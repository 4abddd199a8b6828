// What every page of the desk shares: its address, requests, and problems.
const byId = (id) => document.getElementById(id);

const { root: deskRoot, class: shownClass } = document.querySelector("nav").dataset;
const classAddress = (key) => `${deskRoot}class/${key}/`;

// Links and requests are relative, so this ties them all to the class on the page.
if (shownClass) {
  history.replaceState(null, "", classAddress(shownClass) + location.pathname.split("/").pop() + location.search);
}

const shownProblem = () => byId("problem").firstElementChild.textContent;

function showProblem(text) {
  byId("problem").firstElementChild.textContent = text;
  byId("problem").hidden = !text;
}

byId("problem").lastElementChild.addEventListener("click", () => showProblem(""));

// For a page that is left without the user's asking: its problem may not have been read.
function goTo(address) {
  sessionStorage.setItem("problem", shownProblem());
  location.assign(address);
}

if (!shownProblem()) showProblem(sessionStorage.getItem("problem") ?? "");
sessionStorage.removeItem("problem");

// Resolves to the response, or to null once the problem is on the page. An aborted request shows nothing.
// Sending something is the user's next move, and clears the last problem. Only looking does not.
async function ask(path, body, signal) {
  const isForm = body instanceof FormData;
  const options = isForm ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  if (body !== undefined) showProblem("");
  try {
    const response = await fetch(path, body === undefined ? { signal } : { method: "POST", signal, ...options });
    if (!response.ok) showProblem(await response.text());
    return response.ok ? response : null;
  } catch {
    if (!signal?.aborted) showProblem(byId("problem").dataset.offline);
    return null;
  }
}
