// The map's short cuts: the wheel zooms, Escape closes, and trucks keep pace with the tick.

import { visit } from "./live.js";

const WHEEL_REST_MS = 600;
const stage = document.getElementById("stage");
let wheeledAt = 0;

document.documentElement.style.setProperty("--tick", `${stage.dataset.tickSeconds}s`);

function follow(selector) {
  const address = document.querySelector(selector)?.getAttribute("href");
  if (address) visit(address);
}

stage.addEventListener(
  "wheel",
  (event) => {
    // Where the page itself scrolls, the wheel is for that.
    if (event.ctrlKey || !event.deltaY || document.documentElement.scrollHeight > innerHeight) return;
    const rested = event.timeStamp - wheeledAt > WHEEL_REST_MS;
    wheeledAt = event.timeStamp;
    if (rested) follow(event.deltaY > 0 ? "#zoom-out" : "#zoom-in");
  },
  { passive: true },
);

document.addEventListener("keydown", (event) => event.key === "Escape" && follow("[data-escape]"));

// A site that was opened from the keyboard hands the focus to its panel.
document.addEventListener("page:visited", () => {
  const focused = document.activeElement;
  if (focused === document.body || focused.matches(".site:focus-visible")) {
    document.querySelector("[data-panel]").focus({ preventScroll: true });
  }
});
