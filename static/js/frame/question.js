// While a question is asked it has the keyboard. Afterwards the focus goes back where it was.

import { visit } from "./live.js";

const decline = () => document.getElementById("decline");
let asker = null;

document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.closest("#question")) asker = submitter;
});

// Deferred, so as to come after the screens' own ideas of where the focus goes.
let asking = Boolean(decline());
document.addEventListener("page:visited", () =>
  queueMicrotask(() => {
    if (decline()) decline().focus();
    else if (asking && asker?.isConnected) asker.focus({ preventScroll: true });
    asking = Boolean(decline());
  }),
);

function takeKey(event) {
  if (!decline()) return;
  event.stopPropagation();
  if (event.key === "Escape") visit(decline().getAttribute("href"));
}

window.addEventListener("keydown", takeKey, { capture: true });
