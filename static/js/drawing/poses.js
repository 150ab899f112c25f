// What an animal can do on the spot.

import { face, facingOf } from "./cast.js";
import { now } from "./frames.js";

const STRIDE = 3;
// Where each of a sprite's four directions points on the screen.
const HEADINGS = [[1, 0.5], [-1, 0.5], [-1, -0.5], [1, -0.5]];
// Each makes two little hops at the start of its own period, in this share of it.
const HOPPING = 0.16;
const HOPS = { animal: { height: 1.5, seconds: [7, 8, 9] }, baby: { height: 5, seconds: [3] } };

// A posture is the six numbers of an SVG matrix.
const posture = ({ wide = 1, tall = 1, skew = 0, across = 0, down = 0 }) => [wide, skew, 0, tall, across, down];
const AT_REST = posture({});

const strike = (figure, seconds, postures) => (figure.pose = { since: now(), seconds, postures });

export const hasTurnedAway = (figure) => figure.direction > 1;

// `data-turn` is in quarter turns: 2 for an animal that is longer than it is wide.
export function head(figure, direction) {
  const [by, { turn }] = [direction - facingOf(figure), figure.element.dataset];
  if (by && turn && !(by % Number(turn))) face(figure, direction);
}

export function turn(figure) {
  const [from, by] = [facingOf(figure), Number(figure.element.dataset.turn)];
  const towardsUs = by === 1 && Math.random() < 0.8;
  head(figure, towardsUs ? [1, 0, 1, 0][from] : (from + by) % 4);
}

export function step(figure) {
  const [across, down] = HEADINGS[facingOf(figure)].map((share) => share * STRIDE);
  const at = (share, lift = 0) => posture({ across: across * share, down: down * share - lift });
  strike(figure, 2.4, [at(0), at(0.5, 1.5), at(1), at(1), at(1), at(1), at(0.5, 1), at(0)]);
}

export function graze(figure) {
  const bow = posture({ skew: HEADINGS[facingOf(figure)][0] * 0.12, tall: 0.94 });
  strike(figure, 1.8, [AT_REST, bow, AT_REST, bow, bow, AT_REST]);
}

export function frolic(figure) {
  const leap = [posture({ wide: 1.06, tall: 0.9 }), posture({ down: -7 }), AT_REST];
  strike(figure, 1.2, [AT_REST, ...leap, ...leap]);
}

function hopOf({ element, x, y }) {
  const hop = HOPS[Object.keys(HOPS).find((kind) => element?.classList.contains(kind))];
  // From where it lives, so that neighbours are out of step.
  const lot = Math.abs(Math.round(x * 7 + y * 13));
  return hop ? { height: hop.height, period: hop.seconds[lot % hop.seconds.length], ahead: lot * 0.37 } : null;
}

// Nothing, for one that is at rest.
export function postureOf(figure, time) {
  const { since, seconds, postures } = figure.pose ?? {};
  if (time >= since && time < since + seconds) {
    const along = ((time - since) / seconds) * (postures.length - 1);
    const [from, to] = postures.slice(Math.floor(along));
    return from.map((number, index) => number + (to[index] - number) * (along % 1));
  }
  if (figure.hop === undefined) figure.hop = hopOf(figure);
  if (!figure.hop) return null;
  const share = (((time + figure.hop.ahead) / figure.hop.period) % 1) / HOPPING;
  return share < 1 ? posture({ down: -figure.hop.height * Math.abs(Math.sin(2 * Math.PI * share)) }) : null;
}
