// Dragging is a short cut: it opens the same marks as "Move", and the drop chooses one.
// Dropping an animal on a truck depot leads to its auction.

import { visit } from "../frame/live.js";
import { aim } from "./aiming.js";
import { choose } from "./placing.js";

const SLOP_PIXELS = 8;
const root = document.documentElement;
let held = null;

function ghostOf(source) {
  const use = source.querySelector("use");
  const { x, y, width, height } = use.getBBox();
  const ghost = document.createElementNS(use.namespaceURI, "svg");
  ghost.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  ghost.classList.add("ghost");
  ghost.append(use.cloneNode());
  return document.body.appendChild(ghost);
}

const markUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest(".mark, .depot");

function letGo() {
  held?.ghost?.remove();
  held = null;
  root.classList.remove("dragging");
  aim(null);
}

// On a zoomed scene a finger pans, unless it lands on what is already selected.
const pans = (event, source) =>
  event.pointerType === "touch" && source.matches(".zoomed .piece:not([aria-current])");

document.addEventListener("pointerdown", (event) => {
  const source = event.target.closest("[data-drag]");
  if (!source || event.button !== 0 || !event.isPrimary || pans(event, source)) return;
  held = { source, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!held) return;
  if (!held.ghost) {
    if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < SLOP_PIXELS) return;
    held.ghost = ghostOf(held.source);
    held.marked = visit(held.source.dataset.drag);
    root.classList.add("dragging");
  }
  held.ghost.style.left = `${event.clientX}px`;
  held.ghost.style.top = `${event.clientY}px`;
  aim(markUnder(event));
});

document.addEventListener("pointerup", async (event) => {
  const marked = held?.marked;
  if (!marked) return letGo();
  swallowNextClick();
  held.ghost.remove();
  held = null;
  // A quick drop can come before the marks do.
  await marked;
  const mark = markUnder(event);
  letGo();
  if (mark?.matches(".depot")) location.assign(mark.getAttribute("href"));
  else if (mark) choose(mark, { dragged: true });
});

function swallowNextClick() {
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("click", swallow, true);
  setTimeout(() => window.removeEventListener("click", swallow, true));
}

document.addEventListener("pointercancel", letGo);
document.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
document.addEventListener("dragstart", (event) => held && event.preventDefault());

// Not every browser honours `touch-action` inside an SVG.
document.getElementById("stage").addEventListener(
  "touchmove",
  (event) => held && event.preventDefault(),
  { passive: false },
);
