// The scene is one stop for Tab. Arrows move about it, Enter chooses and Escape goes back.

import { visit } from "../frame/live.js";

const STEPS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
// How much further a stop counts for lying to one side of the arrow's line.
const SIDEWAYS = 4;

const stops = () => [...document.querySelectorAll("#scene [data-stop]")];
const find = (selector) => document.querySelector(selector);

function middle(stop) {
  const [left, back, right, front] = stop.dataset.stop.split(" ").map(Number);
  return [(left + right) / 2, (back + front) / 2];
}

function neighbour(from, [across, down]) {
  const [x, y] = middle(from);
  const ahead = stops().flatMap((stop) => {
    const [toX, toY] = middle(stop);
    const along = (toX - x) * across + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * across);
    return along > 0.75 ? [{ stop, distance: along + SIDEWAYS * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.stop;
}

const chosenStop = () => find("#scene [data-suggested]") ?? find("#scene [data-stop][aria-current]");

function keepOneTabStop() {
  const all = stops();
  const current = all.includes(document.activeElement) ? document.activeElement : chosenStop();
  for (const stop of all) stop.setAttribute("tabindex", stop === (current ?? all[0]) ? 0 : -1);
}

// While arranging, the keyboard carries on from where it last dropped something.
let lastStop = null;

function nearestTo([x, y]) {
  const distance = (stop) => Math.hypot(middle(stop)[0] - x, middle(stop)[1] - y);
  return stops().sort((a, b) => distance(a) - distance(b))[0];
}

document.addEventListener("submit", () => {
  const stop = document.activeElement.closest(".arranging [data-stop]");
  lastStop = stop && middle(stop);
});

// Focus goes to the question that is being asked, and is never left on something that has gone.
function guideFocus() {
  const question = find("#placement:not([hidden])");
  const lost = document.activeElement === document.body;
  const onwards = lastStop && nearestTo(lastStop);
  lastStop = null;
  const next = question ?? onwards ?? find("#scene [data-suggested]") ?? (lost && (chosenStop() ?? find("[data-panel]")));
  if (next) next.focus({ preventScroll: true });
  if (find("#marks") && !find(".dragging")) find("#stage").scrollIntoView({ block: "nearest" });
  question?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const wayOut = event.key === "Escape" && find("[data-escape]");
  if (wayOut) return visit(wayOut.getAttribute("href"));
  const from = event.target.closest("[data-stop]");
  if (!from || !STEPS[event.key] || event.altKey) return;
  event.preventDefault();
  neighbour(from, STEPS[event.key])?.focus();
});

keepOneTabStop();
document.addEventListener("focusin", keepOneTabStop);
document.addEventListener("page:updated", keepOneTabStop);
document.addEventListener("page:visited", guideFocus);
