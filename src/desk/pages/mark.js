// One class: takes what is dropped on it, and marks it again.
takeDrops(classAddress(shownClass));

byId("again")?.addEventListener("click", async () => {
  dismiss();
  progress.hidden = false;
  choice.innerHTML = (await (await ask("again", null))?.text()) ?? "";
  progress.hidden = true;
  byId("keep")?.addEventListener("click", async () => {
    const key = await (await ask("again/keep", null))?.json();
    if (key) showClass(key);
  });
});
