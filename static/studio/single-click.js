// The server acts once on a double click, but it cannot repeat a reset link, which it does not keep.
"use strict";

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.name === "action") event.preventDefault();
});
