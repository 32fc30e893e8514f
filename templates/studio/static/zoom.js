// A card or a page at full size. It follows its picture in the gallery as the files change.

const STEPS = [1, 1.5, 2.25, 3.4];
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", "+": "in", "=": "in", "-": "out" };

const dialog = document.getElementById("zoom");
const view = document.getElementById("zoom-view");
const image = document.createElement("img");
let shownId = null;
let step = 0;

function show(link) {
  shownId = link.id;
  image.src = link.href;
  image.alt = link.getAttribute("aria-label") ?? link.querySelector("img").alt;
  view.replaceChildren(image);
}

function magnify(wanted) {
  const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
  step = Math.max(0, Math.min(STEPS.length - 1, wanted));
  view.style.setProperty("--zoom", STEPS[step]);
  view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2);
}

function turn(by) {
  const links = [...document.querySelectorAll("[data-zoom]")];
  const link = links[links.findIndex((one) => one.id === shownId) + by];
  if (link) show(link);
}

const ACTIONS = {
  previous: () => turn(-1),
  next: () => turn(1),
  in: () => magnify(step + 1),
  out: () => magnify(step - 1),
  close: () => dialog.close(),
};

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-zoom]");
  if (link) {
    event.preventDefault();
    show(link);
    dialog.showModal();
    magnify(0);
    view.focus();
  } else if (event.target === image) magnify((step + 1) % STEPS.length);
  else if (event.target === view) dialog.close();
  else ACTIONS[event.target.closest("[data-zoom-action]")?.dataset.zoomAction]?.();
});

dialog.addEventListener("keydown", ({ key }) => {
  const scrolls = step > 0 && key.startsWith("Arrow");
  if (!scrolls) ACTIONS[KEYS[key]]?.();
});

document.addEventListener("refreshed", () => {
  const link = dialog.open && document.getElementById(shownId);
  if (link && link.href !== image.src) show(link);
});
