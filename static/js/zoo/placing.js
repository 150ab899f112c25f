// A safe place is taken at once. A harmful one is only proposed, and the panel says why.

import { visit } from "../frame/live.js";

export function choose(mark) {
  if (mark.matches(".bad")) return visit(mark.getAttribute("href"));
  const form = document.querySelector("#placement form");
  form.elements.x.value = mark.dataset.x;
  form.elements.y.value = mark.dataset.y;
  form.requestSubmit();
}

document.addEventListener("click", (event) => {
  const mark = event.target.closest(".mark");
  if (!mark) return;
  event.preventDefault();
  choose(mark);
});
