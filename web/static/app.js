// The pages are drawn on the server. This sends forms in the background, so that an error leaves
// what was typed in place, and adds what a page cannot do alone.
import { forgetDrafts, restoreDrafts } from "./drafts.js";
import { openPanel } from "./panels.js";
import { fadeNotes, isBusy, refresh, showError, whileBusy } from "./page.js";
import "./rows.js";

const MOST_FILE_BYTES = 10 * 2 ** 20;
const VERDICT_DELAY_MS = 200;
const UNREACHABLE = {
  error: "Bulletproof is not running.",
  remedy: "Start it again, then try once more. What you typed is still here.",
};

function post(url, body) {
  return fetch(url, { method: "POST", body, headers: { Accept: "application/json" } });
}

async function send(form, button) {
  const body = new FormData(form, button);
  const large = [...body.values()].find((value) => value.size > MOST_FILE_BYTES);
  if (large) {
    return { error: `${large.name} is too large: it is over 10 MB.`, remedy: "Check that it is the right file." };
  }
  try {
    return await (await post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body)).json();
  } catch {
    return UNREACHABLE;
  }
}

async function submit(form, button) {
  const answer = await send(form, button);
  if (answer.error) {
    showError(form, answer);
    if ("sendOnChange" in form.dataset) form.reset();
    return;
  }
  forgetDrafts(form);
  const next = new URL(answer.location, location.href);
  if (next.pathname === location.pathname) {
    await refresh({ focus: next.hash.slice(1) || document.activeElement.id || "content" });
  } else {
    location.assign(next);
    await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  if (isBusy() || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  whileBusy(form, button, () => submit(form, button));
});

document.addEventListener("change", ({ target }) => {
  if (target.form && "sendOnChange" in target.form.dataset) target.form.requestSubmit();
});

// The rules' verdict on a line, as it is typed.
let verdictTimer;
async function showVerdict(form) {
  const typed = form.elements.text.value;
  const response = await post(form.dataset.verdict, new FormData(form)).catch(() => null);
  const verdict = response?.ok ? await response.text() : "";
  const box = form.querySelector(".verdict");
  if (typed === form.elements.text.value && box.shown !== verdict) box.innerHTML = box.shown = verdict;
}

document.addEventListener("input", ({ target }) => {
  if (target.name !== "text" || !target.form?.dataset.verdict) return;
  clearTimeout(verdictTimer);
  verdictTimer = setTimeout(showVerdict, VERDICT_DELAY_MS, target.form);
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  source.select();
  const copied = await navigator.clipboard.writeText(source.value).then(() => true, () => false);
  button.textContent = copied ? "Copied. Now paste it into your chat" : "Selected: copy it with your keyboard";
});

// A file dropped beside a drop zone would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    if (event.target.type !== "file" && event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

async function keepFresh() {
  const every = () => document.querySelector("main").dataset.refresh;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, every() ?? 1000));
    if (every() && !isBusy()) await refresh({ onlyIfChanged: true });
  }
}

function resumeTyping() {
  for (const field of restoreDrafts()) {
    const panel = field.closest(".panel");
    if (panel) openPanel(panel, true);
    if (field.form.dataset.verdict) showVerdict(field.form);
  }
}

document.addEventListener("refreshed", resumeTyping);
addEventListener("pageshow", (event) => event.persisted && location.reload());
resumeTyping();
fadeNotes();
keepFresh();
