// Translates the page where it stands, so that nothing typed, drawn or dropped is lost. The page is
// fetched in both languages, and only what differs between the two is changed.
async function fetchPage() {
  const text = await (await ask(location.href))?.text();
  return text && new DOMParser().parseFromString(text, "text/html").documentElement;
}

function translateNode(live, before, after) {
  if (before.isEqualNode(after) || ![before, after].every((node) => node.nodeName === live.nodeName)) return;
  if (live.nodeType === Node.TEXT_NODE) {
    if (live.data === before.data) live.data = after.data;
    return;
  }
  for (const { name, value } of after.attributes ?? []) {
    if (live.getAttribute(name) === before.getAttribute(name)) live.setAttribute(name, value);
  }
  const [olds, news] = [before, after].map((node) => (node.content?.childNodes ?? node.childNodes));
  if (olds.length !== news.length) return;
  const lives = [...(live.content?.childNodes ?? live.childNodes)];
  olds.forEach((old, at) => lives[at] && translateNode(lives[at], old, news[at]));
}

// A page whose fields are worded too replaces this, to save them and load again.
let changeLanguage = async (choose) => {
  const before = await fetchPage();
  const after = before && (await choose()) && (await fetchPage());
  if (!after) return;
  translateNode(document.documentElement, before, after);
  document.dispatchEvent(new Event("language"));
};

byId("language").addEventListener("click", ({ target }) => {
  changeLanguage(async () => {
    const unread = shownProblem();
    const isChosen = await ask("language", target.value);
    if (isChosen) showProblem(unread);
    return isChosen;
  });
});
