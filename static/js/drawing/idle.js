// Now and then an animal turns, takes a step, grazes or, at night, dozes. None leaves its cells.

import { mayMove } from "../frame/motion.js";
import { rise } from "../frame/sparks.js";

const BEAT_MS = 900;
// With fewer animals than this, some beats pass with nothing.
const BUSY_FROM = 4;
const STRIDE = 3;
// Where each of a sprite's four directions points on the screen.
const HEADINGS = [[1, 0.5], [-1, 0.5], [-1, -0.5], [1, -0.5]];

// By figure, since an update puts back the direction that the server drew.
const facings = new Map();

const figures = () => [...document.querySelectorAll("#figures [data-turn]")];
const spriteOf = (figure) => figure.querySelector("use");
const facingOf = (figure) => Number(spriteOf(figure).getAttribute("href").at(-1));

function face(figure, direction) {
  const sprite = spriteOf(figure);
  sprite.setAttribute("href", sprite.getAttribute("href").replace(/\d$/, direction));
  facings.set(figure.id, direction);
}

// `data-turn` is in quarter turns: 2 for an animal that is longer than it is wide.
function turn(figure) {
  const [from, by] = [facingOf(figure), Number(figure.dataset.turn)];
  const towardsUs = by === 1 && Math.random() < 0.8;
  face(figure, towardsUs ? [1, 0, 1, 0][from] : (from + by) % 4);
}

function step(figure) {
  const [across, down] = HEADINGS[facingOf(figure)].map((share) => share * STRIDE);
  const at = (share, lift = 0) => `translate(${across * share}px, ${down * share - lift}px)`;
  const transform = [at(0), at(0.5, 1.5), at(1), at(1), at(1), at(1), at(0.5, 1), at(0)];
  spriteOf(figure).animate({ transform }, { duration: 2400, easing: "steps(14)" });
}

function graze(figure) {
  const bow = `skewY(${HEADINGS[facingOf(figure)][0] * 7}deg) scaleY(0.94)`;
  const transform = ["none", bow, "none", bow, bow, "none"];
  spriteOf(figure).animate({ transform }, { duration: 1800, easing: "steps(10)" });
}

const doze = (figure) => rise(figure, "z", "snore");

function beat() {
  if (!mayMove() || document.querySelector(".placing")) return;
  const all = figures();
  const figure = all[Math.floor(Math.random() * Math.max(all.length, BUSY_FROM))];
  if (!figure || figure.matches(":hover")) return;
  // An animal does not stay long with its back to us.
  const shy = all.find((each) => facingOf(each) > 1 && facings.has(each.id));
  if (shy && Math.random() < 0.3) return turn(shy);
  const asleep = document.querySelector(".sky-night") && !figure.matches(".keeper");
  const habits = asleep ? [doze, doze, doze, turn] : [turn, turn, step, graze];
  habits[Math.floor(Math.random() * habits.length)](figure);
}

setInterval(beat, BEAT_MS);
document.addEventListener("page:updated", () => {
  for (const figure of figures()) if (facings.has(figure.id)) face(figure, facings.get(figure.id));
});
