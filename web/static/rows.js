// Adding and removing lines and jobs while a resume is corrected.
import { keepRowChange, rowChanges } from "./drafts.js";

const form = document.getElementById("correction");
const groups = () => [...form.querySelectorAll(".group")];

// Returns what should have the focus next.
function apply({ index, add, key }) {
  const group = groups()[index];
  if (!add) {
    const above = group.previousElementSibling;
    group.remove();
    return above.querySelector(".tools button");
  }
  const markup = document.getElementById(add).innerHTML.replaceAll("NEW", key);
  if (add === "job") group.insertAdjacentHTML("afterend", markup);
  else group.querySelector(".tools").insertAdjacentHTML("beforebegin", markup);
  return form.querySelector(`[id^="row-${key}"]`);
}

if (form) {
  rowChanges(form).forEach(apply);
  form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-add], [data-remove]")) return;
    const index = groups().indexOf(target.closest(".group"));
    const change = { index, add: target.dataset.add, key: `new-${crypto.randomUUID()}` };
    keepRowChange(form, change);
    apply(change).focus();
  });
}
