// A form that opens under the button that names it, and closes on Cancel or Escape.
const openerOf = (panel) => document.querySelector(`[aria-controls="${panel.id}"]`);

export function openPanel(panel, open) {
  panel.classList.toggle("open", open);
  openerOf(panel).ariaExpanded = open;
}

function close(panel) {
  openPanel(panel, false);
  openerOf(panel).focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[aria-controls]");
  if (!button) return;
  const panel = document.getElementById(button.getAttribute("aria-controls"));
  openPanel(panel, button.ariaExpanded !== "true");
  panel.querySelector("textarea").focus();
});

// A button that offers a wording types it into a panel. Saving it is still up to the user.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-fill]")) return;
  const field = document.getElementById(target.dataset.fill);
  openPanel(field.form, true);
  for (const tick of field.form.querySelectorAll(":checked")) tick.checked = false;
  field.value = target.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.closest(".panel")) close(target.closest(".panel"));
});

document.addEventListener("reset", ({ target }) => {
  if (!target.matches(".panel")) return;
  close(target);
  const verdict = target.querySelector(".verdict");
  verdict.innerHTML = verdict.shown = "";
});
