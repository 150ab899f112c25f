// Keyboard shortcuts for moves, and aiming by a click on the stage.

const targets = () => [...document.querySelectorAll("#enemies input")];

function aimAtNext() {
  const all = targets();
  all[(all.findIndex((each) => each.checked) + 1) % all.length].click();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !targets().length) return;
  // On a French keyboard, the top row only gives digits with Shift.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toUpperCase();
  if (key === "T") aimAtNext();
  document.querySelector(`#moves [aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
});

document.addEventListener("click", (event) => {
  const at = event.target.closest(".fighter")?.dataset.at;
  targets().find((each) => each.value === at)?.click();
});

// A fight and its outcome replace one another in place, and each starts at its top.
const fighting = () => Boolean(document.getElementById("moves"));
let shown = fighting();

document.addEventListener("page:visited", () => {
  if (shown === fighting()) return;
  shown = fighting();
  scrollTo(0, 0);
  // The move that had the focus is gone.
  document.getElementById("outcome")?.focus({ preventScroll: true });
});
