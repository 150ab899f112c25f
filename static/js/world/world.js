// The map's short cuts: the wheel zooms, Escape closes, and trucks keep pace with the tick.

import { visit } from "../frame/live.js";
import "./map-clock.js";
import { watchMap } from "./map-events.js";
import "./map-tip.js";
import { mayMove } from "../frame/motion.js";
import "../zoo/zoom.js";

const WHEEL_REST_MS = 600;
const ZOOM_MS = 450;
const PARTING_MS = 1400;
const root = document.documentElement;
const stage = document.getElementById("stage");
let wheeledAt = 0;

root.style.setProperty("--tick", `${stage.dataset.tickSeconds}s`);

function follow(selector) {
  const address = document.querySelector(selector)?.getAttribute("href");
  if (address) visit(address);
}

stage.addEventListener(
  "wheel",
  (event) => {
    // Where the page or a magnified map scrolls, the wheel is for that.
    const scrolls = root.scrollHeight > innerHeight || root.classList.contains("zoomed");
    if (event.ctrlKey || !event.deltaY || scrolls) return;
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

function animate(selector, frames, duration) {
  if (mayMove()) document.querySelector(selector).animate(frames, { duration, easing: "ease-out" });
}

document.addEventListener("MAP_ZOOM", ({ detail }) => animate("#map", { scale: [detail.to / detail.from, 1] }, ZOOM_MS));
document.addEventListener("WORLD_VISIBILITY_UPDATED", () => animate("#fog", { scale: [0.72, 1] }, PARTING_MS));
document.addEventListener("FOG_CLICK_BLOCKED", () => animate(".map-tip", { marginLeft: [0, "-6px", "6px", 0] }, ZOOM_MS));

watchMap();
