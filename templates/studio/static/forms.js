// Sending forms without leaving the page.

import { inTurn, parse, refresh, root, visit } from "./page.js";

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  // A form that acts on every change has nothing to send but the button that was pressed.
  const data = form.hasAttribute("data-on-change") ? new FormData() : new FormData(form);
  if (submitter?.name) data.set(submitter.name, submitter.value);
  send(form, data, submitter);
});

document.addEventListener("change", ({ target }) => {
  if (!target.form?.hasAttribute("data-on-change")) return;
  send(target.form, target.form.method === "post" ? [[target.name, target.value]] : new FormData(target.form));
});

// Until something is typed in it, such a form follows the file like the rest of the page.
document.addEventListener("input", ({ target }) => target.closest("[data-keep]")?.setAttribute("data-touched", ""));

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const saves = event.ctrlKey || event.metaKey || target.hasAttribute("data-one-line");
  if (event.key === "Enter" && target.matches("textarea") && saves) {
    event.preventDefault();
    target.form.requestSubmit();
  }
});

function send(form, data, button) {
  const body = new URLSearchParams(data);
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action");
  if (form.method !== "post") return visit(`${action}?${body}`);
  if (button?.hasAttribute("aria-busy")) return;
  button?.setAttribute("aria-busy", "true");
  inTurn(() => post(action, body).finally(() => button?.removeAttribute("aria-busy")));
}

async function post(action, body) {
  const response = await fetch(action, { method: "POST", body, headers: { "X-Playkit-Token": root.dataset.token } });
  if (response.status !== 204) return refuse(parse(await response.text()).body);
  await refresh("reset");
  const address = response.headers.get("X-Playkit-Download");
  if (address) Object.assign(document.createElement("a"), { href: address, download: "" }).click();
  moveFocus();
}

/** The form stays as it was typed. What the server itself turns away comes as bare text. */
function refuse(answer) {
  const bare = Object.assign(document.createElement("p"), { className: "alert", textContent: answer.textContent });
  [...document.querySelectorAll("[data-refusal]")].at(-1).replaceChildren(answer.querySelector(".alert") ?? bare);
}

/** In a game the button just pressed is often gone, and the keyboard must not be left nowhere. */
function moveFocus() {
  const turn = document.querySelector("dialog[open] form, [data-holds-focus]");
  const { activeElement } = document;
  const isLost = activeElement === document.body || activeElement.disabled;
  const next = turn?.querySelector("[data-focus]");
  if (next && (isLost || activeElement.name !== next.name)) next.focus({ preventScroll: true });
  else if (isLost) turn?.querySelector(".hand button:enabled, button:enabled:only-of-type, textarea")?.focus({ preventScroll: true });
}
