// Keeping the page in step with the studio. The server renders everything; this only fetches and morphs.

import { morph } from "./morph.js";

const RETRY_MILLISECONDS = 1500;

export const root = document.getElementById("studio");
let queue = Promise.resolve();

/** Requests take turns, so that an older answer never lands on a newer one. */
export function inTurn(work) {
  queue = queue.then(work).then(
    () => document.body.classList.remove("offline"),
    (error) => {
      if (!(error instanceof TypeError && /fetch|load failed/i.test(error.message))) reportError(error);
      else document.body.classList.add("offline");
    },
  );
  return queue;
}

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** `forms`: "keep" leaves forms that are being filled in alone, "merge" keeps only what was typed, "reset" nothing. */
export async function refresh(forms) {
  const address = location.href;
  const next = parse(await (await fetch(address)).text());
  if (address !== location.href || !next.getElementById("studio")) return;
  const isTranslated = document.documentElement.lang !== next.documentElement.lang;
  document.documentElement.lang = next.documentElement.lang;
  document.title = next.title;
  const keeps = forms === "keep" && !isTranslated;
  morph(root, next.getElementById("studio"), keeps ? "[data-own], [data-refusal], [data-touched]" : "[data-own]");
  for (const form of document.forms) {
    if (forms === "reset") form.removeAttribute("data-touched");
    if (!form.hasAttribute("data-touched")) HTMLFormElement.prototype.reset.call(form);
  }
  document.dispatchEvent(new Event("refreshed"));
}

export function visit(address) {
  history.replaceState(null, "", address);
  return inTurn(() => refresh("reset"));
}

/** Waits for news for as long as the page is open. A hidden tab rests, since a browser has few connections. */
export async function follow() {
  for (;;) {
    if (document.hidden) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    }
    try {
      const response = await fetch(`/news?after=${root.dataset.revision}`);
      if (!response.ok) throw new Error(response.statusText);
      const revision = await response.text();
      await inTurn(() => revision === root.dataset.revision || refresh("keep"));
    } catch {
      document.body.classList.add("offline");
      await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
    }
  }
}
