// What an animal can do on the spot.

const STRIDE = 3;
// Where each of a sprite's four directions points on the screen.
const HEADINGS = [[1, 0.5], [-1, 0.5], [-1, -0.5], [1, -0.5]];

// By figure, since an update puts back the direction that the server drew.
const facings = new Map();

const spriteOf = (figure) => figure.querySelector("use");
const facingOf = (figure) => Number(spriteOf(figure).getAttribute("href").at(-1));

export const hasTurnedAway = (figure) => facings.get(figure.id) > 1;

// `data-turn` is in quarter turns: 2 for an animal that is longer than it is wide.
export function face(figure, direction) {
  const by = direction - facingOf(figure);
  if (!by || !figure.dataset.turn || by % Number(figure.dataset.turn)) return;
  const sprite = spriteOf(figure);
  sprite.setAttribute("href", sprite.getAttribute("href").replace(/\d$/, direction));
  facings.set(figure.id, direction);
}

export function turn(figure) {
  const [from, by] = [facingOf(figure), Number(figure.dataset.turn)];
  const towardsUs = by === 1 && Math.random() < 0.8;
  face(figure, towardsUs ? [1, 0, 1, 0][from] : (from + by) % 4);
}

export function step(figure) {
  const [across, down] = HEADINGS[facingOf(figure)].map((share) => share * STRIDE);
  const at = (share, lift = 0) => `translate(${across * share}px, ${down * share - lift}px)`;
  const transform = [at(0), at(0.5, 1.5), at(1), at(1), at(1), at(1), at(0.5, 1), at(0)];
  spriteOf(figure).animate({ transform }, { duration: 2400, easing: "steps(14)" });
}

export function graze(figure) {
  const bow = `skewY(${HEADINGS[facingOf(figure)][0] * 7}deg) scaleY(0.94)`;
  const transform = ["none", bow, "none", bow, bow, "none"];
  spriteOf(figure).animate({ transform }, { duration: 1800, easing: "steps(10)" });
}

export function frolic(figure) {
  const leap = ["scale(1.06, 0.9)", "translateY(-7px)", "none"];
  spriteOf(figure).animate({ transform: ["none", ...leap, ...leap] }, { duration: 1200, easing: "steps(12)" });
}

document.addEventListener("page:updated", () => {
  for (const [id, direction] of facings) {
    const figure = document.getElementById(id);
    if (figure) face(figure, direction);
    else facings.delete(id);
  }
});
