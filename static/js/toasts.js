// Moves messages out of the part of the page that updates, so that each stays its full time.

const SHOWN_MS = 4000;
const ERROR_SHOWN_MS = 9000;
const MOST_SHOWN = 3;
const shelf = document.getElementById("toasts");

function show(toast) {
  shelf.append(toast);
  if (shelf.children.length > MOST_SHOWN) shelf.firstElementChild.remove();
  setTimeout(() => toast.remove(), toast.matches(".success") ? SHOWN_MS : ERROR_SHOWN_MS);
}

export function toastFailure(status) {
  const toast = document.createElement("p");
  toast.className = "toast error";
  toast.textContent = status === 404 ? shelf.dataset.gone : shelf.dataset.failed;
  show(toast);
}

const collect = () => document.querySelectorAll("#fresh-toasts .toast").forEach(show);

collect();
document.addEventListener("page:updated", collect);
