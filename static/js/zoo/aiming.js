// A bubble says what a drop on the aimed mark would do. In a large zoo the server weighs
// one mark at a time, and the figures stay on those that have been aimed at.

// A pointer that only crosses a mark asks for nothing.
const DWELL_MS = 90;
const MARGIN = 16;

const bubble = document.body.appendChild(document.createElement("div"));
Object.assign(bubble, { className: "bubble", hidden: true, ariaHidden: "true" });
let aimed = null;
let dwelling;

export const isWeighed = (mark) => "headline" in mark.dataset;

export function aim(mark) {
  if (mark === aimed) return;
  aimed?.classList.remove("aimed");
  aimed = mark;
  show();
}

function show() {
  clearTimeout(dwelling);
  aimed?.classList.add("aimed");
  const { headline, why, trend = "" } = aimed?.dataset ?? {};
  if (aimed?.matches(".mark") && !isWeighed(aimed)) dwelling = setTimeout(weigh, DWELL_MS, aimed);
  bubble.hidden = !(headline || why);
  if (bubble.hidden) return;

  // The browser's own tooltip would say it again.
  aimed.querySelector("title")?.remove();
  const head = document.createElement("b");
  Object.assign(head, { className: `forecast ${trend}`, textContent: headline ?? "…" });
  bubble.replaceChildren(head, why);
  // It keeps to a top corner of the stage, which is sky, so as to hide no other mark.
  const stage = document.getElementById("stage").getBoundingClientRect();
  const target = aimed.querySelector(".preview").getBoundingClientRect();
  const [left, top] = [stage.right - bubble.offsetWidth - MARGIN, Math.max(0, stage.top) + MARGIN];
  const inTheWay = target.right > left && target.top < top + bubble.offsetHeight;
  bubble.style.left = `${inTheWay ? stage.left + MARGIN : left}px`;
  bubble.style.top = `${top}px`;
}

async function weigh(mark) {
  const address = mark.getAttribute("href");
  const url = mark.parentElement?.dataset.forecastUrl;
  // Without an answer the mark stays as it is, and choosing it shows its forecast in the panel.
  const answer = url && (await fetch(url + new URL(address, location.href).search).catch(() => null));
  if (answer?.status !== 200 || answer.redirected) return;
  const { grade, description, data } = await answer.json();
  if (mark.getAttribute("href") !== address) return;
  Object.assign(mark.dataset, data);
  mark.setAttribute("class", `mark ${grade}`);
  mark.setAttribute("aria-label", description);
  mark.querySelector(".worth").textContent = data.label;
  if (mark === aimed) show();
}

// drag.js aims for itself, since a finger's events all go to what it first touched.
const dragging = () => document.documentElement.classList.contains("dragging");

document.addEventListener("pointermove", ({ target, pointerType }) => {
  if (pointerType !== "touch" && !dragging()) aim(target.closest?.(".mark") ?? null);
});
document.addEventListener("focusin", ({ target }) => aim(target.closest(".mark:focus-visible")));
document.addEventListener("scroll", () => aimed && show(), true);
document.addEventListener("page:updated", () => (aimed?.isConnected ? show() : aim(null)));
