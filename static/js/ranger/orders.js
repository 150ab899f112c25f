// Keyboard shortcuts for orders, and aiming by a click on the stage.

const targets = () => [...document.querySelectorAll("#foes input")];

function aimAtNext() {
  const all = targets();
  all[(all.findIndex((each) => each.checked) + 1) % all.length].click();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !targets().length) return;
  // On a French keyboard, the top row only gives digits with Shift.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toUpperCase();
  if (key === "T") aimAtNext();
  document.querySelector(`#orders [aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
});

document.addEventListener("click", (event) => {
  const at = event.target.closest(".fighter")?.dataset.at;
  targets().find((each) => each.value === at)?.click();
});

// Screens replace one another in place: a new screen or a new fight starts at its top.
const scene = () => `${location.pathname} ${Boolean(document.getElementById("orders"))}`;
let shown = scene();

document.addEventListener("page:visited", () => {
  if (shown === scene()) return;
  shown = scene();
  scrollTo(0, 0);
  // The order that had the focus is gone.
  document.getElementById("outcome")?.focus({ preventScroll: true });
});
