// Keeps the figures in painting order while some of them move. The server's `depth.py` sets it up.

// As `Figure.stance`: what fills its cells shares them with a fence.
const ELBOW_ROOM = 0.2;
// A sprite is a little wider than the ground that it stands on.
const SHOULDERS = 0.15;

export let backToFront = [];

export const arrange = (figures) => (backToFront = figures);

export const plotOf = (element) => element.dataset.plot.split(" ").map(Number);

export function stanceOf(element, across = 0, down = 0) {
  const [left, back, right, front] = plotOf(element);
  const by = element.matches(".animal, .building, .decoration") ? ELBOW_ROOM : 0;
  return [left + across + by, back + down + by, right + across - by, front + down - by];
}

const endsBefore = (one, other) => one[2] <= other[0] || one[3] <= other[1];

function isBehind({ stance: one }, { stance: other }) {
  const shareAColumn =
    one[0] - one[3] < other[2] - other[1] + SHOULDERS && other[0] - other[3] < one[2] - one[1] + SHOULDERS;
  return shareAColumn && endsBefore(one, other) && !endsBefore(other, one);
}

// Where it was in the order, or -1.
export function leave(figure) {
  const at = backToFront.indexOf(figure);
  if (at >= 0) backToFront.splice(at, 1);
  return at;
}

export function stand(figure, stance) {
  figure.stance = stance;
  const was = leave(figure);
  const lastBehind = backToFront.findLastIndex((each) => isBehind(each, figure));
  const firstInFront = backToFront.findIndex((each) => isBehind(figure, each));
  if (firstInFront < 0 || firstInFront > lastBehind) {
    const latest = firstInFront < 0 ? backToFront.length : firstInFront;
    backToFront.splice(Math.min(Math.max(was, lastBehind + 1), latest), 0, figure);
    return;
  }
  // What it is behind comes along, with all that is in front of that.
  const [left, lifted] = [[], [figure]];
  for (const each of backToFront.slice(firstInFront, lastBehind)) {
    (lifted.some((one) => isBehind(one, each)) ? lifted : left).push(each);
  }
  backToFront.splice(firstInFront, lastBehind + 1 - firstInFront, ...left, backToFront[lastBehind], ...lifted);
}
