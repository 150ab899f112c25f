// Replaces the visitors that the server draws standing with ones that walk the same routes.
// A walker finishes its round before it takes a new route or leaves, so nobody jumps.

import { mayMove, reducedMotion } from "../frame/motion.js";
import { Walk } from "./walk.js";

const FRAME_MS = 50;
const FADE_SECONDS = 0.6;
const MEMORY = `crowd ${location.pathname}`;
// A cell is a 64 by 32 diamond.
const [ACROSS, DOWN] = [32, 16];

const layer = document.getElementById("figures");
const walkers = new Map();
let visitors = new Map();
let standing = [];

const now = () => Date.now() / 1000;

function setOut(visitor, route, since) {
  const element = document.createElementNS(visitor.namespaceURI, "g");
  const use = element.appendChild(visitor.firstElementChild.cloneNode());
  const { a: scale } = visitor.transform.baseVal.consolidate().matrix;
  element.classList.add("walker");
  walkers.set(visitor.id, { element, use, scale, route, since, walk: new Walk(route) });
}

// `start` gives the route and the time of departure of a visitor who is not walking yet.
function readScene(start) {
  visitors = new Map([...layer.querySelectorAll(".visitor")].map((each) => [each.id, each]));
  standing = [...layer.querySelectorAll("[data-plot]:not(.visitor)")].reverse().map((element) => ({
    element,
    plot: element.dataset.plot.split(" ").map(Number),
  }));
  for (const [id, visitor] of visitors) if (!walkers.has(id)) setOut(visitor, ...start(visitor));
  draw();
}

function nearestBehind(x, y) {
  const SHOULDERS = 0.2;
  return standing.find(({ plot: [left, back, right, front] }) =>
    (x > right - SHOULDERS / 2 || y > front - SHOULDERS / 2) &&
    x - y > left - front - SHOULDERS && x - y < right - back + SHOULDERS,
  )?.element;
}

function move(walker, seconds) {
  const { element, use, scale } = walker;
  const { x, y, direction, moving, fromGate } = walker.walk.at(Math.max(0, seconds));
  const bounce = moving ? Math.abs(Math.sin(seconds * 7)) * 0.9 : 0;
  element.setAttribute("transform", `translate(${(x - y) * ACROSS} ${(x + y) * DOWN - bounce}) scale(${scale})`);
  use.setAttribute("opacity", Math.min(1, fromGate / FADE_SECONDS));
  if (direction !== walker.direction) use.setAttribute("href", use.getAttribute("href").replace(/\d$/, direction));
  walker.direction = direction;
  const behind = nearestBehind(x, y);
  if (behind !== walker.behind || !element.isConnected) behind ? behind.after(element) : layer.prepend(element);
  walker.behind = behind;
}

function draw() {
  for (const [id, walker] of [...walkers]) {
    const seconds = now() - walker.since;
    if (seconds < walker.walk.seconds) {
      move(walker, seconds);
      continue;
    }
    walker.element.remove();
    walkers.delete(id);
    const visitor = visitors.get(id);
    if (visitor) setOut(visitor, visitor.dataset.route, now() - (seconds % walker.walk.seconds));
  }
}

function begin() {
  const remembered = JSON.parse(sessionStorage.getItem(MEMORY) ?? "{}");
  const underWay = ({ id, dataset: { route } }) =>
    remembered[id] ?? [route, now() - Math.random() * new Walk(route).seconds];
  const atTheGate = ({ dataset: { route } }) => [route, now() + Math.random() * 6];

  document.documentElement.classList.add("walking");
  readScene(underWay);
  setInterval(() => mayMove() && draw(), FRAME_MS);
  document.addEventListener("page:updating", () => walkers.forEach(({ element }) => element.remove()));
  document.addEventListener("page:updated", () => readScene(atTheGate));
  window.addEventListener("pagehide", () => {
    const rounds = [...walkers].map(([id, { route, since }]) => [id, [route, since]]);
    sessionStorage.setItem(MEMORY, JSON.stringify(Object.fromEntries(rounds)));
  });
}

if (reducedMotion.matches) reducedMotion.addEventListener("change", begin, { once: true });
else begin();
