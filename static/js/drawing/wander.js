// Takes an animal on one of the outings that the server's `outings.py` lists, and home again.
// Only its picture moves. It waits under the pointer, and hurries home once it is chosen.

import { reducedMotion } from "../frame/motion.js";
import { catchUp } from "./cast.js";
import { plotOf, stanceOf, stand } from "./depth.js";
import { everyFrame, FRAME_SECONDS, onScreen } from "./frames.js";
import { shouldBePainted } from "./layers.js";
import { frolic, graze, head } from "./poses.js";
import { Walk } from "./walk.js";

const MOST_AWAY = 10;
const HURRY = 7;
// How far it leans into the cell of its enrichment, and how often it goes there if it can.
const NUZZLE = 0.3;
const KEEN = 0.6;
const PLAY_EVERY_SECONDS = 2.2;

const trips = new Map();

export const isAway = (figure) => trips.has(figure);
export const mustStayHome = () => !shouldBePainted() || Boolean(document.querySelector("#stage.arranging"));

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];
const pointOf = (text) => text.split(" ").map(Number);
const circumstances = ({ element: { dataset } }) => `${dataset.plot} ${dataset.outings}`;

function outingsOf({ element }) {
  const [left, back, right, front] = plotOf(element);
  return element.dataset.outings.split(";").map((outing) => {
    const [route, towards] = outing.split(">");
    const steps = route.split(",").map(pointOf);
    const cells = steps.flatMap(([across, down]) => {
      const under = [];
      for (let x = left; x < right; x += 1) for (let y = back; y < front; y += 1) under.push(`${x + across} ${y + down}`);
      return under;
    });
    const last = towards && pointOf(towards).map((by, axis) => steps.at(-1)[axis] + by * NUZZLE);
    return { cells, enriching: Boolean(last), route: last ? `${route},${last.join(" ")}` : route };
  });
}

export function wander(figure) {
  if (mustStayHome() || trips.size >= MOST_AWAY || figure.element.matches("[aria-current], :focus")) return;
  const taken = new Set([...trips.values()].flatMap(({ cells }) => cells));
  const open = outingsOf(figure).filter(({ cells }) => !cells.some((cell) => taken.has(cell)));
  const treats = open.filter(({ enriching }) => enriching);
  const outing = pick(treats.length && Math.random() < KEEN ? treats : open);
  if (!outing) return;
  const walk = new Walk(outing.route);
  trips.set(figure, { ...outing, figure, walk, seconds: 0, playsAt: 0, given: circumstances(figure) });
}

function move({ figure, walk, seconds }) {
  const { x, y, direction, moving } = walk.at(seconds);
  [figure.across, figure.down] = onScreen(x, y);
  figure.lift = moving ? Math.abs(Math.sin(seconds * 6)) * 1.2 : 0;
  head(figure, direction);
  stand(figure, stanceOf(figure.element, x, y));
}

function comeHome({ figure }) {
  trips.delete(figure);
  Object.assign(figure, { across: 0, down: 0, lift: 0 });
  if (!figure.element.isConnected) return;
  stand(figure, stanceOf(figure.element));
  if (figure.element.style.translate) catchUp(figure);
}

function advance(trip) {
  const { figure, walk } = trip;
  const chosen = figure.element.matches("[aria-current]");
  if (!chosen && figure.element.matches(".piece:is(:hover, :focus-visible)")) return;
  const before = walk.at(trip.seconds);
  if (chosen) trip.seconds = walk.seconds - before.fromStart;
  trip.seconds += FRAME_SECONDS * (chosen ? HURRY : 1);
  if (trip.seconds >= walk.seconds) return comeHome(trip);
  if (before.moving || chosen) return move(trip);
  if (trip.seconds < trip.playsAt) return;
  trip.playsAt = trip.seconds + PLAY_EVERY_SECONDS;
  pick(trip.enriching ? [frolic, graze] : [graze])(figure);
}

// An update puts every figure at home, and may have changed the habitat.
function carryOn() {
  for (const trip of trips.values()) {
    const goesOn = !mustStayHome() && trip.figure.element.isConnected && trip.given === circumstances(trip.figure);
    if (goesOn) move(trip);
    else comeHome(trip);
  }
}

everyFrame(() => trips.forEach(advance));
document.addEventListener("page:updated", carryOn);
reducedMotion.addEventListener("change", carryOn);
