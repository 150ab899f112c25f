// Zooms a zoo with the wheel, a pinch or the keys, and pans it with the mouse. A finger scrolls it.

import { pixelsAUnit, zoom, zoomBy, zoomTo } from "./zoom.js";

const SLOP_PIXELS = 6;
// Pixels of wheel that double the zoom. A pinch on a trackpad is a much finer wheel, with Control.
const [WHEEL_PIXELS, TRACKPAD_PIXELS, NOTCH_PIXELS] = [300, 70, 100];
// The width of a cell: as drawn, the least that a finger can pick out, and a comfortable one.
const [CELL_UNITS, LEAST_CELL_PIXELS, EASY_CELL_PIXELS] = [64, 36, 72];
const KEYS = { "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1), 0: () => zoomTo(1) };

const root = document.documentElement;
const stage = document.getElementById("stage");
let grip = null;
let pinch = null;

function wheel(event) {
  // Where the page scrolls, the wheel is for that. Sideways, it pans.
  const scrolls = root.scrollHeight > innerHeight + 1 || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (scrolls && !event.ctrlKey) return;
  event.preventDefault();
  const turned = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * NOTCH_PIXELS;
  const doubling = event.ctrlKey && Math.abs(turned) < NOTCH_PIXELS / 2 ? TRACKPAD_PIXELS : WHEEL_PIXELS;
  zoomTo(zoom * 2 ** (-turned / doubling), [event.clientX, event.clientY]);
}

stage.addEventListener("wheel", wheel, { passive: false });

document.addEventListener("keydown", (event) => {
  const meantForAnother = event.ctrlKey || event.metaKey || event.target.closest("input, select, textarea, dialog");
  if (!meantForAnother) KEYS[event.key]?.();
});

function between([one, other]) {
  return {
    span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    at: [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2],
  };
}

function touch(event) {
  const before = pinch;
  pinch = event.touches.length === 2 ? between(event.touches) : null;
  if (!pinch) return;
  if (event.cancelable) event.preventDefault();
  // The first finger may have picked something up.
  if (!before) return stage.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true }));
  zoomTo((zoom * pinch.span) / before.span, before.at);
  stage.scrollBy(before.at[0] - pinch.at[0], before.at[1] - pinch.at[1]);
}

for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  stage.addEventListener(type, touch, { passive: false });
}

// Where cells are too small for a finger, a tap zooms in there and chooses nothing.
let byTouch = false;
stage.addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));
stage.addEventListener(
  "click",
  (event) => {
    const cell = CELL_UNITS * pixelsAUnit();
    // A keyboard or a screen reader clicks with no count.
    if (!byTouch || !event.detail || cell >= LEAST_CELL_PIXELS) return;
    event.preventDefault();
    event.stopPropagation();
    zoomTo((zoom * EASY_CELL_PIXELS) / cell, [event.clientX, event.clientY], { centred: true });
  },
  true,
);

// On the window, to hear last: what can be dragged, or has claimed the press, is not for panning.
window.addEventListener("pointerdown", (event) => {
  const free = !event.defaultPrevented && event.target.closest("#stage svg") && !event.target.closest("[data-drag]");
  const pans = free && zoom > 1 && event.pointerType !== "touch" && event.button === 0;
  grip = pans ? { x: event.clientX, y: event.clientY, left: stage.scrollLeft, top: stage.scrollTop } : null;
});

window.addEventListener("pointermove", (event) => {
  if (!grip) return;
  const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
  if (Math.hypot(across, down) > SLOP_PIXELS && !stage.hasPointerCapture(event.pointerId)) {
    // The click that ends the drag then goes to the stage, and chooses nothing.
    stage.setPointerCapture(event.pointerId);
  }
  if (stage.hasPointerCapture(event.pointerId)) stage.scrollTo(grip.left - across, grip.top - down);
});

for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, () => (grip = null));
stage.addEventListener("dragstart", (event) => grip && event.preventDefault());
