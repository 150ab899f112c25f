// Dropping an offer on the truck is a short cut for its "Buy" button, or leads to its auction.
// Browsers' own drag and drop is no use here: it cannot start from inside an SVG.

import { visit } from "../frame/live.js";

const SLOP_PIXELS = 8;
const root = document.documentElement;
let held = null;

async function load(source) {
  const id = source.dataset.cargo || source.closest(".offer").id;
  // A lot on the map has its button in its seller's panel.
  if (source.dataset.seller) await visit(source.dataset.seller);
  const offer = document.getElementById(id);
  const form = offer?.querySelector("form");
  // Even if the button is greyed out: the server then says why not.
  if (form) form.requestSubmit();
  else offer?.querySelector("a").click();
}

function lift(source) {
  const ghost = source.querySelector("svg").cloneNode(true);
  ghost.setAttribute("class", "cargo");
  root.classList.add("hauling");
  return document.body.appendChild(ghost);
}

function letGo() {
  held?.ghost?.remove();
  held = null;
  root.classList.remove("hauling");
}

document.addEventListener("pointerdown", (event) => {
  const source = event.target.closest("[data-cargo]");
  if (source && event.button === 0 && event.isPrimary) held = { source, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!held || (!held.ghost && Math.hypot(clientX - held.x, clientY - held.y) < SLOP_PIXELS)) return;
  held.ghost ??= lift(held.source);
  held.ghost.style.translate = `${clientX}px ${clientY}px`;
});

document.addEventListener("pointerup", ({ clientX, clientY }) => {
  const loaded = held?.ghost && document.elementFromPoint(clientX, clientY)?.closest("[data-truck]");
  if (loaded) load(held.source);
  letGo();
});

document.addEventListener("pointercancel", letGo);
document.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
document.addEventListener("dragstart", (event) => held && event.preventDefault());
