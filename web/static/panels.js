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

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.closest(".panel")) close(target.closest(".panel"));
});

document.addEventListener("reset", ({ target }) => {
  if (!target.matches(".panel")) return;
  close(target);
  const verdict = target.querySelector(".verdict");
  verdict.innerHTML = verdict.shown = "";
});
