// Keeps a game screen up to date, and follows its own links and action forms without a reload.
// "page:visited" follows each update that the player asked for, and "page:leaving" an action that
// leads to another screen.

import "./focus.js";
import "./morph.js";
import { toastFailure } from "./toasts.js";

const page = document.getElementById("page");

// A screen that refuses what was asked of it still draws itself, with the reason.
const REFUSED = 409;
page.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status === REFUSED) Object.assign(detail, { shouldSwap: true, isError: false });
});

// One request at a time, so that an old answer never lands on a newer one.
let queue = Promise.resolve();
let pending = 0;

function send(verb, address, options = {}) {
  pending += 1;
  queue = queue.then(async () => {
    let answer;
    const keep = (event) => (answer = event.detail.xhr);
    page.addEventListener("htmx:beforeSend", keep, { once: true });
    const swap = { source: page, target: page, select: "#page", swap: "morph" };
    // A lost connection rejects, and leaves the status at 0.
    await htmx.ajax(verb, address(), { ...swap, ...options }).catch(() => {});
    pending -= 1;
    return answer;
  });
  return queue;
}

async function ask(verb, url, { values, hash = "", remember = true } = {}) {
  const answer = await send(verb, () => url, { values });
  if (![200, REFUSED].includes(answer?.status)) return toastFailure(answer?.status);
  if (answer.getResponseHeader("HX-Redirect")) return document.dispatchEvent(new Event("page:leaving"));
  if (remember && answer.responseURL !== location.href) history.pushState({}, "", answer.responseURL);
  if (hash) document.getElementById(hash.slice(1))?.scrollIntoView({ block: "center" });
  document.dispatchEvent(new Event("page:visited"));
}

export function visit(address) {
  const url = new URL(address, location.href);
  return ask("GET", url.pathname + url.search, { hash: url.hash });
}

const here = () => location.pathname + location.search;

function poll() {
  if (pending || document.hidden) return;
  send("GET", here, { headers: { "X-Shown-Version": page.dataset.version } });
}

setInterval(poll, Number(page.dataset.pollMs));
document.addEventListener("visibilitychange", poll);
window.addEventListener("popstate", () => ask("GET", here(), { remember: false }));

window.addEventListener("click", (event) => {
  // The second click of a double click would land on a fresh form, and pay again.
  if (event.detail > 1 && event.target.closest("form[data-live] button")) event.preventDefault();
  const address = event.target.closest("#page a[href]")?.getAttribute("href");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!address || address.startsWith("#") || modified || event.defaultPrevented) return;
  if (new URL(address, location.href).pathname !== location.pathname) return;
  event.preventDefault();
  visit(address);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-live]")) return;
  event.preventDefault();
  const values = Object.fromEntries(new FormData(form, event.submitter));
  ask("POST", form.getAttribute("action"), { values });
});
