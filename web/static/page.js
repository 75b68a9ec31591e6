// Redrawing the page in place, and saying that a form is at work or was refused.
const NOTE_MS_A_LETTER = 70;
const DELAY_MS = 2000;
let busy = false;
let changes = 0;
let drawn = document.querySelector("main").innerHTML;
let fading;

export const isBusy = () => busy;

export async function whileBusy(form, button, work) {
  const marked = button ?? form;
  const saying = element("p", "busy", button?.dataset.busy ?? form.dataset.busy ?? "");
  saying.role = "status";
  document.querySelector(".error")?.remove();
  if (saying.textContent) form.append(saying);
  busy = marked.ariaBusy = true;
  changes += 1;
  const explaining = setInterval(explainDelay, DELAY_MS, saying, saying.textContent);
  try {
    await work();
  } finally {
    busy = marked.ariaBusy = false;
    clearInterval(explaining);
    saying.remove();
  }
}

async function explainDelay(saying, usual) {
  const delay = await fetch("/delay").then((response) => response.json()).catch(() => null);
  const text = delay?.notice || usual;
  if (saying.textContent !== text) saying.textContent = text;
}

export function showError(form, { error, remedy }) {
  const box = element("div", "notice bad error", "");
  box.role = "alert";
  box.append(element("strong", "", error), ` ${remedy}`);
  form.append(box);
  box.scrollIntoView({ block: "nearest" });
}

export async function refresh({ focus, onlyIfChanged }) {
  const asked = changes;
  const response = await fetch(location.pathname + location.search).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (asked !== changes) return;
  if (!text || response.status === 403) return say(["Bulletproof is not running. Start it again: nothing is lost."]);
  if (response.redirected) return location.replace(response.url);
  const page = new DOMParser().parseFromString(text, "text/html");
  const [main, old] = [page.querySelector("main"), document.querySelector("main")];
  if (onlyIfChanged && main.innerHTML === drawn) return;
  drawn = main.innerHTML;
  const focused = focus ?? document.activeElement.id;
  for (const open of old.querySelectorAll("details[open]")) page.getElementById(open.id)?.setAttribute("open", "");
  say([...page.querySelectorAll("#notes p")].map((note) => note.textContent));
  document.title = page.title;
  const top = scrollY;
  old.replaceWith(main);
  document.dispatchEvent(new Event("refreshed"));
  scrollTo(0, top);
  document.getElementById(focused)?.focus({ preventScroll: focused === "content" });
}

function say(notes) {
  document.getElementById("notes").replaceChildren(...notes.map((note) => element("p", "", note)));
  fadeNotes();
}

export function fadeNotes() {
  const notes = document.getElementById("notes");
  clearTimeout(fading);
  fading = setTimeout(() => notes.replaceChildren(), 4000 + NOTE_MS_A_LETTER * notes.textContent.length);
}

function element(name, className, textContent) {
  return Object.assign(document.createElement(name), { className, textContent });
}
