// The server acts once on a double click, but it cannot repeat every answer: it keeps neither a
// reset link nor the outcome of an action on several rows.
"use strict";

document.addEventListener("click", (event) => {
  const acts = event.target.matches('button[name="action"], .actions button[name="index"]');
  if (acts && event.detail > 1) event.preventDefault();
});
