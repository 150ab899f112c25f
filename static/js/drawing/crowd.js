// Replaces the visitors that the server draws standing with ones that walk the same routes.
// A walker finishes its round before it takes a new route or leaves, so nobody jumps.

import "./painter.js";
import { face, figureFrom } from "./cast.js";
import { leave, stand } from "./depth.js";
import { everyFrame, now, onScreen } from "./frames.js";
import { Walk } from "./walk.js";

const FADE_SECONDS = 0.6;
const [LOOK_SECONDS, LOOK_SECONDS_A_STEP] = [6, 4];
const MEMORY = `crowd ${location.pathname}`;
// How often a walker looks at what it is in front of, and the ground that it covers, in cells.
const STRIDE_SECONDS = 0.2;
const RADIUS = 0.05;

const layer = document.getElementById("figures");
export const walkers = new Map();
let visitors = new Map();

// A visitor looks for about as long as it has walked, so that crowds gather however large the zoo.
const walkOf = (route) => new Walk(route, LOOK_SECONDS + LOOK_SECONDS_A_STEP * route.split(",").length);

function setOut(visitor, route, since) {
  walkers.set(visitor.id, { ...figureFrom(visitor), route, since, walk: walkOf(route) });
}

// `start` gives the route and the time of departure of a visitor who is not walking yet.
function readScene(start) {
  visitors = new Map([...layer.querySelectorAll(".visitor")].map((each) => [each.id, each]));
  for (const [id, visitor] of visitors) if (!walkers.has(id)) setOut(visitor, ...start(visitor));
  // An update has put the figures back in the server's order, without the walkers.
  for (const walker of walkers.values()) walker.stride = null;
  advance();
}

function move(walker, seconds) {
  const { x, y, direction, moving, fromStart } = walker.walk.at(Math.max(0, seconds));
  [walker.x, walker.y] = onScreen(x, y);
  walker.lift = moving ? Math.abs(Math.sin(seconds * 7)) * 0.9 : 0;
  walker.opacity = Math.min(1, fromStart / FADE_SECONDS);
  face(walker, direction);
  const stride = Math.floor(fromStart / STRIDE_SECONDS);
  if (stride !== walker.stride) stand(walker, [x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS]);
  walker.stride = stride;
}

function advance() {
  for (const [id, walker] of [...walkers]) {
    const seconds = now() - walker.since;
    if (seconds < walker.walk.seconds) {
      move(walker, seconds);
      continue;
    }
    leave(walker);
    walkers.delete(id);
    const visitor = visitors.get(id);
    if (visitor) setOut(visitor, visitor.dataset.route, now() - (seconds % walker.walk.seconds));
  }
}

const remembered = JSON.parse(sessionStorage.getItem(MEMORY) ?? "{}");
const underWay = ({ id, dataset: { route } }) => remembered[id] ?? [route, now() - Math.random() * walkOf(route).seconds];
const atTheGate = ({ dataset: { route } }) => [route, now() + Math.random() * 6];

readScene(underWay);
everyFrame(advance);
document.addEventListener("page:updated", () => readScene(atTheGate));
window.addEventListener("pagehide", () => {
  const rounds = [...walkers].map(([id, { route, since }]) => [id, [route, since]]);
  sessionStorage.setItem(MEMORY, JSON.stringify(Object.fromEntries(rounds)));
});
