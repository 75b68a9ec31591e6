// Adding and removing lines and jobs while a resume is corrected.
document.addEventListener("click", ({ target }) => {
  const group = target.closest(".group");
  if (target.matches("[data-remove]")) {
    group.previousElementSibling.querySelector(".tools button").focus();
    group.remove();
  } else if (target.matches("[data-add]")) {
    const key = `new-${crypto.randomUUID()}`;
    const markup = document.getElementById(target.dataset.add).innerHTML.replaceAll("NEW", key);
    if (target.dataset.add === "job") group.insertAdjacentHTML("afterend", markup);
    else target.parentElement.insertAdjacentHTML("beforebegin", markup);
    document.querySelector(`[id^="row-${key}"]`).focus();
  }
});
