// Paints the figures, and what moves or lights up under them, on the canvas of `layers.js`.

import { reducedMotion } from "../frame/motion.js";
import { cast, catchUp } from "./cast.js";
import { backToFront } from "./depth.js";
import { everyFrame, now } from "./frames.js";
import { align, canvas, isPainted, join, scene, shouldBePainted, split } from "./layers.js";
import { postureOf } from "./poses.js";
import { forgetBitmaps, forgetPanels, isLoaded, load, paintSprite, shapeOf, trace } from "./sprites.js";

const GLINT_SECONDS = 4.5;
const [DAY_GLINT, NIGHT_GLINT] = [0.8, 0.36];
const HELD = ":is(:hover, :focus-visible, [aria-current])";

const context = canvas.getContext("2d");
let toCanvas = new DOMMatrix();
let glints, brightest, shadows;
let held, floors, absent;
let [due, surveyed] = [false, false];

function styled(path) {
  const style = getComputedStyle(path);
  return shapeOf(path, (name) => style.getPropertyValue(name));
}

function traceShifted(shape, across, down, opacity) {
  const { a: pixels, e: left, f: top } = toCanvas;
  context.setTransform(pixels, 0, 0, pixels, left + across * pixels, top + down * pixels);
  trace(context, shape, opacity);
}

function paintGround(time) {
  glints.forEach((glint, index) => {
    const glow = Math.sin(Math.PI * ((time / GLINT_SECONDS + index / glints.length) % 1)) ** 2;
    traceShifted(glint, 2 * (glow - 1), glow - 1, glow * brightest);
  });
  for (const [shadow, { across, down }] of shadows) traceShifted(shadow, across, down);
  for (const [floor, figure] of floors) traceShifted(floor, figure?.across ?? 0, figure?.down ?? 0);
}

// What the player is doing changes only with an event, so frames do not ask again.
function survey() {
  held = [...scene.querySelectorAll(`.piece${HELD}`)].map(({ id }) => cast.get(id));
  // Away from home, an animal has two floors.
  held.forEach(catchUp);
  floors = [...scene.querySelectorAll(`.chosen-habitat, :is(.cell, .piece)${HELD} > .floor`)].map((path) => {
    const figure = cast.get(path.parentElement.id);
    return [styled(path), path === figure?.home ? null : figure];
  });
  // `spectacle.js` animates the element itself of a figure that lands or grows.
  const animations = scene.getElementById("figures").getAnimations({ subtree: true });
  for (const animation of animations) animation.onfinish = notice;
  absent = animations.map(({ effect }) => cast.get(effect.target.closest("[data-plot]").id));
}

function paint() {
  if (!surveyed) survey();
  surveyed = true;
  held.forEach(catchUp);
  const [time, { a: pixels, e: left, f: top }] = [now(), toCanvas];
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  paintGround(time);
  for (const figure of backToFront) {
    if (absent.includes(figure)) continue;
    const { href, x, y, across, down, lift, scale, opacity } = figure;
    const posture = held.includes(figure) ? null : postureOf(figure, time);
    const [ahead, below] = posture ? [posture[4] * scale, posture[5] * scale] : [0, 0];
    const at = [left + (x + across + ahead) * pixels, top + (y + down - lift + below) * pixels];
    paintSprite(context, href, ...at, scale * pixels, opacity, posture ?? undefined);
  }
}

// Once, after all the listeners of an event, or all the steps of a frame, have moved their figures.
function repaint() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    if (isPainted() && canvas.width) paint();
  });
}

function notice() {
  surveyed = false;
  repaint();
}

function realign() {
  if (!isPainted()) return;
  const before = toCanvas.a;
  toCanvas = align();
  if (toCanvas.a !== before) forgetBitmaps();
  notice();
}

function begin() {
  split();
  forgetPanels();
  const host = scene.parentElement;
  glints = [...host.querySelectorAll(".glints path")].map(styled);
  brightest = scene.closest(".sky-night") ? NIGHT_GLINT : DAY_GLINT;
  const shadowOf = (id) => document.getElementById(`shadow-${id}`);
  shadows = [...cast].filter(([id]) => shadowOf(id)).map(([id, figure]) => [styled(shadowOf(id)), figure]);
  realign();
}

// At first the scene shows its own figures, until all of their sheets have come.
function refresh() {
  const { classList } = document.documentElement;
  const hrefs = [...scene.querySelectorAll("#figures use")].map((use) => use.getAttribute("href"));
  const [wanted, ready] = [shouldBePainted(), hrefs.every(isLoaded)];
  join();
  if (classList.toggle("painted", wanted && (ready || classList.contains("painted")))) begin();
  if (wanted && !ready) load(hrefs).then((loaded) => loaded && refresh());
}

const catchAllUp = () => isPainted() && cast.forEach((figure) => figure.element.matches(".piece") && catchUp(figure));

refresh();
everyFrame(repaint);
document.addEventListener("page:updating", join);
document.addEventListener("page:updated", refresh);
reducedMotion.addEventListener("change", refresh);

const sizes = new ResizeObserver(realign);
for (const each of [scene, scene.parentElement]) sizes.observe(each);
for (const type of ["scroll", "resize"]) window.addEventListener(type, realign, { capture: true, passive: true });

for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) scene.addEventListener(type, notice);
document.addEventListener("moment", notice);
// A click must land on what is painted there, even from a pointer that has been resting.
for (const type of ["pointermove", "pointerdown"]) scene.addEventListener(type, catchAllUp);
setInterval(() => !document.hidden && scene.matches(":hover") && catchAllUp(), 1000);
