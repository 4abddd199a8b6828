// Shows why a form was not taken, beside the field at fault.
function clearRefusal() {
  byId("refusal")?.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    for (const name of ["aria-invalid", "aria-describedby"]) field.removeAttribute(name);
  }
}

// The page is translated against the server's own, which has no such message.
byId("language").addEventListener("click", clearRefusal);

// Returns the message. `field` is a control, or an element that holds some.
function showRefusal(field, problem) {
  clearRefusal();
  const message = Object.assign(document.createElement("p"), { id: "refusal", role: "alert", textContent: problem });
  field.closest("[data-field]").after(message);
  for (let folded = field.closest("details"); folded; folded = folded.parentNode.closest("details")) folded.open = true;
  const control = field.matches("input, button") ? field : field.querySelector("input, textarea");
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", "refusal");
  control.focus({ preventScroll: true });
  message.scrollIntoView({ block: "center" });
  return message;
}
