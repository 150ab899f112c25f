// A safe place is taken at once. It is only proposed, and the panel says what it would do, if it is
// harmful or cannot be paid for, or if a finger chose it and could not see the forecast or the price.

import { visit } from "../frame/live.js";
import { isWeighed } from "./aiming.js";

const find = (selector) => document.querySelector(selector);
let byTouch = false;

export function choose(mark, { dragged = false } = {}) {
  const form = find("#placement form");
  const unseen = byTouch && !dragged && (find("#placement[data-paid]") || !isWeighed(mark));
  const proposed = mark.hasAttribute("aria-current");
  if (mark.matches(".bad") || form.querySelector("button").disabled || (unseen && !proposed)) {
    return visit(mark.getAttribute("href"));
  }
  form.elements.x.value = mark.dataset.x;
  form.elements.y.value = mark.dataset.y;
  form.requestSubmit();
}

document.addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

document.addEventListener("click", (event) => {
  const mark = event.target.closest(".mark");
  if (!mark) return;
  event.preventDefault();
  // The second click of a double click would land on a fresh mark.
  if (event.detail < 2 || byTouch) choose(mark);
});

document.addEventListener("keydown", (event) => {
  byTouch = false;
  const undoing = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (undoing && !event.repeat) find("#undo form")?.requestSubmit();
});
