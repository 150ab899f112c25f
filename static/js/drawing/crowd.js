// Replaces the visitors that the server draws standing with ones that walk the same routes.
// A walker finishes its round before it takes a new route or leaves, so nobody jumps.

import { reducedMotion } from "../frame/motion.js";
import { leave, stand } from "./depth.js";
import { everyFrame, onScreen } from "./frames.js";
import { Walk } from "./walk.js";

const FADE_SECONDS = 0.6;
const [LOOK_SECONDS, LOOK_SECONDS_A_STEP] = [6, 4];
const MEMORY = `crowd ${location.pathname}`;
// How often a walker looks at what it is in front of, and the ground that it covers, in cells.
const STRIDE_SECONDS = 0.2;
const RADIUS = 0.05;

const layer = document.getElementById("figures");
const walkers = new Map();
let visitors = new Map();

// A visitor looks for about as long as it has walked, so that crowds gather however large the zoo.
const walkOf = (route) => new Walk(route, LOOK_SECONDS + LOOK_SECONDS_A_STEP * route.split(",").length);
const now = () => Date.now() / 1000;

function setOut(visitor, route, since) {
  const element = document.createElementNS(visitor.namespaceURI, "g");
  const use = element.appendChild(visitor.firstElementChild.cloneNode());
  const { a: scale } = visitor.transform.baseVal.consolidate().matrix;
  element.classList.add("walker");
  walkers.set(visitor.id, { element, use, scale, route, since, walk: walkOf(route) });
}

// `start` gives the route and the time of departure of a visitor who is not walking yet.
function readScene(start) {
  visitors = new Map([...layer.querySelectorAll(".visitor")].map((each) => [each.id, each]));
  for (const [id, visitor] of visitors) if (!walkers.has(id)) setOut(visitor, ...start(visitor));
  draw();
}

function move(walker, seconds) {
  const { element, use, scale } = walker;
  const { x, y, direction, moving, fromStart } = walker.walk.at(Math.max(0, seconds));
  // One who stands still costs nothing.
  if (fromStart === walker.fromStart && element.isConnected) return;
  const [across, down] = onScreen(x, y);
  const bounce = moving ? Math.abs(Math.sin(seconds * 7)) * 0.9 : 0;
  element.setAttribute("transform", `translate(${across} ${down - bounce}) scale(${scale})`);
  const opacity = Math.min(1, fromStart / FADE_SECONDS);
  if (opacity !== walker.opacity) use.setAttribute("opacity", opacity);
  if (direction !== walker.direction) use.setAttribute("href", use.getAttribute("href").replace(/\d$/, direction));
  const stride = Math.floor(fromStart / STRIDE_SECONDS);
  if (stride !== walker.stride || !element.isConnected) stand(element, [x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS]);
  Object.assign(walker, { fromStart, opacity, direction, stride });
}

function draw() {
  for (const [id, walker] of [...walkers]) {
    const seconds = now() - walker.since;
    if (seconds < walker.walk.seconds) {
      move(walker, seconds);
      continue;
    }
    leave(walker.element);
    walkers.delete(id);
    const visitor = visitors.get(id);
    if (visitor) setOut(visitor, visitor.dataset.route, now() - (seconds % walker.walk.seconds));
  }
}

function begin() {
  const remembered = JSON.parse(sessionStorage.getItem(MEMORY) ?? "{}");
  const underWay = ({ id, dataset: { route } }) =>
    remembered[id] ?? [route, now() - Math.random() * walkOf(route).seconds];
  const atTheGate = ({ dataset: { route } }) => [route, now() + Math.random() * 6];

  document.documentElement.classList.add("walking");
  readScene(underWay);
  everyFrame(draw);
  document.addEventListener("page:updating", () => walkers.forEach(({ element }) => element.remove()));
  document.addEventListener("page:updated", () => readScene(atTheGate));
  window.addEventListener("pagehide", () => {
    const rounds = [...walkers].map(([id, { route, since }]) => [id, [route, since]]);
    sessionStorage.setItem(MEMORY, JSON.stringify(Object.fromEntries(rounds)));
  });
}

if (reducedMotion.matches) reducedMotion.addEventListener("change", begin, { once: true });
else begin();
