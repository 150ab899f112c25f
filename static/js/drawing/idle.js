// Now and then an animal turns, takes a step, grazes, wanders off or, at night, dozes.

import "./painter.js";
import { rise } from "../frame/sparks.js";
import { cast, catchUp, isHeld } from "./cast.js";
import { isMoving } from "./frames.js";
import { graze, hasTurnedAway, step, turn } from "./poses.js";
import { isAway, mustStayHome, wander } from "./wander.js";

const BEAT_MS = 900;
// With fewer animals than this, some beats pass with nothing.
const BUSY_FROM = 4;

function doze(figure) {
  catchUp(figure);
  rise(figure.element, "z", "snore");
}

function beat() {
  if (!isMoving() || mustStayHome()) return;
  const all = [...cast.values()].filter((each) => each.element.matches("[data-turn], [data-outings]") && !isAway(each));
  const figure = all[Math.floor(Math.random() * Math.max(all.length, BUSY_FROM))];
  if (!figure || isHeld(figure)) return;
  // An animal does not stay long with its back to us.
  const shy = all.find((each) => hasTurnedAway(each) && !isHeld(each));
  if (shy && Math.random() < 0.3) return turn(shy);
  const asleep = document.querySelector(".sky-night") && !figure.element.matches(".keeper");
  const habits = asleep ? [doze, doze, doze, turn] : [turn, turn, step, graze];
  // The more animals there are, the fewer beats each has, so the more of them go to outings.
  if (figure.element.dataset.outings) habits.push(...Array(asleep || all.length < 2 * BUSY_FROM ? 1 : 4).fill(wander));
  habits[Math.floor(Math.random() * habits.length)](figure);
}

setInterval(beat, BEAT_MS);
