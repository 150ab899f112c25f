// Keeps the figures in painting order while some of them move. The server's `depth.py` sets it up.

// As `Figure.stance`: what fills its cells shares them with a fence.
const ELBOW_ROOM = 0.2;
// A sprite is a little wider than the ground that it stands on.
const SHOULDERS = 0.15;

const layer = document.getElementById("figures");
let stances;

export const plotOf = (figure) => figure.dataset.plot.split(" ").map(Number);

export function stanceOf(figure, across = 0, down = 0) {
  const [left, back, right, front] = plotOf(figure);
  const by = figure.matches(".animal, .building, .decoration") ? ELBOW_ROOM : 0;
  return [left + across + by, back + down + by, right + across - by, front + down - by];
}

function readScene() {
  const figures = [...layer.querySelectorAll(":scope > [data-plot]:not(.visitor)")];
  stances = new Map(figures.map((figure) => [figure, stanceOf(figure)]));
}

const endsBefore = (one, other) => one[2] <= other[0] || one[3] <= other[1];

function isBehind(figure, otherFigure) {
  const [one, other] = [stances.get(figure), stances.get(otherFigure)];
  const shareAColumn =
    one[0] - one[3] < other[2] - other[1] + SHOULDERS && other[0] - other[3] < one[2] - one[1] + SHOULDERS;
  return shareAColumn && endsBefore(one, other) && !endsBefore(other, one);
}

const precedes = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;

// It moves as few elements as it can, and most often none.
export function stand(figure, stance) {
  stances.set(figure, stance);
  if (!figure.isConnected) layer.prepend(figure);
  const focused = document.activeElement;
  const others = [...layer.children].filter((each) => each !== figure && stances.has(each));
  const lastBehind = others.findLastIndex((each) => isBehind(each, figure));
  const firstInFront = others.findIndex((each) => isBehind(figure, each));
  if (firstInFront >= 0 && firstInFront < lastBehind) {
    // What it is behind comes along, with all that is in front of that.
    const lifted = [figure];
    for (const each of others.slice(firstInFront, lastBehind)) {
      if (lifted.some((one) => isBehind(one, each))) lifted.push(each);
    }
    others[lastBehind].after(...lifted);
  } else if (lastBehind >= 0 && precedes(figure, others[lastBehind])) {
    others[lastBehind].after(figure);
  } else if (firstInFront >= 0 && precedes(others[firstInFront], figure)) {
    others[firstInFront].before(figure);
  }
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

export function leave(figure) {
  stances.delete(figure);
  figure.remove();
}

readScene();
document.addEventListener("page:updated", readScene);
