// What is typed and not yet sent outlasts a reload. It stays in this tab, and never holds a key.
const TYPED = "form:not([data-no-draft]) :is(textarea, input[type=text])";

function keyOf(field) {
  return JSON.stringify([field.form.getAttribute("action"), field.dataset.draft ?? field.id, field.defaultValue]);
}

export function restoreDrafts() {
  const fields = [...document.querySelectorAll(TYPED)].filter((field) => keyOf(field) in sessionStorage);
  for (const field of fields) field.value = sessionStorage.getItem(keyOf(field));
  return fields;
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll(TYPED)) sessionStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(TYPED)) sessionStorage.setItem(keyOf(target), target.value);
});
document.addEventListener("reset", ({ target }) => forgetDrafts(target));
