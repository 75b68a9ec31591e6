// What is typed and not yet sent outlasts a reload. It stays in this tab, and never holds a key.
const TYPED = "form:not([data-no-draft]) :is(textarea, input[type=text], [type=checkbox][data-draft])";

const stateOf = (field) => (field.type === "checkbox" ? "checked" : "value");

function keyIn(form, ...names) {
  return JSON.stringify([form.getAttribute("action"), form.dataset.version, ...names]);
}

function keyOf(field) {
  return keyIn(field.form, field.dataset.draft ?? field.id, field.defaultValue);
}

export function restoreDrafts() {
  const fields = [...document.querySelectorAll(TYPED)].filter((field) => keyOf(field) in sessionStorage);
  for (const field of fields) field[stateOf(field)] = JSON.parse(sessionStorage.getItem(keyOf(field)));
  return fields;
}

// The rows that were added to a form or removed from it, in order.
export function rowChanges(form) {
  return JSON.parse(sessionStorage.getItem(keyIn(form)) ?? "[]");
}

export function keepRowChange(form, change) {
  sessionStorage.setItem(keyIn(form), JSON.stringify([...rowChanges(form), change]));
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll(TYPED)) sessionStorage.removeItem(keyOf(field));
  sessionStorage.removeItem(keyIn(form));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(TYPED)) sessionStorage.setItem(keyOf(target), JSON.stringify(target[stateOf(target)]));
});
document.addEventListener("reset", ({ target }) => forgetDrafts(target));
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-cancel]")) forgetDrafts(target.closest("form"));
});
