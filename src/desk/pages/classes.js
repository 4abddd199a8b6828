// A drop here is on no class, whichever one the menu shows.
takeDrops(deskRoot);

byId("open").addEventListener("submit", (event) => {
  event.preventDefault();
  reopen(event.target.path.value);
});
