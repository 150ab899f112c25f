// A safe place is taken at once. One that is harmful or too dear is only proposed, and the panel
// says why. A finger cannot aim, so its first tap also proposes whatever might cost money.

import { visit } from "../frame/live.js";
import { isWeighed } from "./aiming.js";

const find = (selector) => document.querySelector(selector);
let byTouch = false;

export function choose(mark, { dragged = false } = {}) {
  const form = find("#placement form");
  const costly = find("#placement[data-paid]") || !isWeighed(mark) || mark.dataset.trend === "loss";
  const unseen = byTouch && !dragged && costly;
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
