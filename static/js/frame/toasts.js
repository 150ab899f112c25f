// Moves messages out of the part of the page that updates, so that each stays its full time.

const SHOWN_MS = 4000;
const ERROR_SHOWN_MS = 9000;
// The answer to an action, and the three pieces of news that may come with it.
const MOST_SHOWN = 4;
const FAILURES = { 404: "gone", 429: "busy" };
const shelf = document.getElementById("toasts");

function show(toast) {
  shelf.append(toast);
  toast.dispatchEvent(new Event("toast", { bubbles: true }));
  if (shelf.children.length > MOST_SHOWN) shelf.firstElementChild.remove();
  setTimeout(() => toast.remove(), toast.matches(".success") ? SHOWN_MS : ERROR_SHOWN_MS);
}

export function toastFailure(status) {
  const toast = document.createElement("p");
  toast.className = "toast error";
  toast.textContent = shelf.dataset[FAILURES[status] ?? "failed"];
  show(toast);
}

const collect = () => document.querySelectorAll("#fresh-toasts .toast").forEach(show);

collect();
document.addEventListener("page:updated", collect);
