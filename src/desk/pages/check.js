// Sends one program, and shows the feedback that the server has laid out and escaped.
onFiles(async (form) => {
  byId("progress").hidden = false;
  const response = await ask("check", form);
  byId("feedback").innerHTML = response ? await response.text() : "";
  document.querySelector(".drop").classList.toggle("slim", Boolean(response));
  byId("progress").hidden = true;
});
