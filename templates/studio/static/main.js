// What the pages' data- attributes mean, apart from forms and zoom.

import "./forms.js";
import "./zoom.js";
import { follow, inTurn, refresh, visit } from "./page.js";

const CLICKS = {
  "data-stay": (link) => visit(link.href),
  "data-reload": () => inTurn(() => refresh("merge")),
  "data-dismiss": (button) => button.closest(".alert").remove(),
  "data-reword": (button) => {
    const field = button.form.elements[button.dataset.reword];
    field.value = field.placeholder;
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  },
  "data-copy": async (button) => {
    const text = document.getElementById(button.dataset.copy);
    getSelection().selectAllChildren(text);
    const copied = text.textContent;
    await navigator.clipboard.writeText(copied);
    // A refresh puts the label back, although the clipboard may still hold what is shown.
    const sayDone = () => {
      if (text.textContent !== copied) return;
      button.lastChild.replaceWith(button.dataset.done);
      document.addEventListener("refreshed", sayDone, { once: true });
    };
    sayDone();
  },
};

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const [attribute, act] of Object.entries(CLICKS)) {
    const element = event.target.closest(`[${attribute}]`);
    if (!element) continue;
    event.preventDefault();
    act(element);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || event.target.closest("input, select, textarea, pre, dialog")) return;
  document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
});

function openEditor() {
  const dialog = document.querySelector("dialog[data-modal]:not([open])");
  if (!dialog) return;
  const opener = document.activeElement;
  dialog.showModal();
  dialog.oncancel = (event) => {
    event.preventDefault();
    visit(dialog.dataset.closesTo);
  };
  // The dialog is taken out of the page rather than closed, so the browser does not give the focus back.
  document.addEventListener("refreshed", function giveFocusBack() {
    if (dialog.isConnected) return;
    document.removeEventListener("refreshed", giveFocusBack);
    opener.focus({ preventScroll: true });
  });
}

if (matchMedia("(max-width: 60rem)").matches) {
  for (const drawer of document.querySelectorAll("[data-open-when-wide]")) drawer.open = false;
}
document.addEventListener("refreshed", openEditor);
openEditor();
follow();
