// Keeps name signs legible at any size of picture, and hides those that would bury the zoo.

const [DRAWN_SIZE, LEAST_PIXELS] = [12, 12.5];
// Up close, a sign grows with the rest: its letters are never smaller than this in the scene.
const LEAST_UNITS = 5;
// In pixels a unit of the scene. From afar no sign shows; nearer, those that their habitat can hold.
const [FAR, NEAR] = [0.55, 0.9];

const scene = document.getElementById("scene");

const touch = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

function fit() {
  const signs = [...scene.querySelectorAll(".name-sign")];
  if (!signs.length) return;
  const pixels = scene.getScreenCTM().a;
  const drawn = signs[0].transform.baseVal.getItem(1).matrix.a;
  const scale = Math.max(LEAST_PIXELS / pixels, LEAST_UNITS) / DRAWN_SIZE;
  scene.getElementById("name-signs").style.setProperty("--sign-scale", scale / drawn);
  for (const sign of signs) sign.classList.remove("crowded");
  const boxes = signs.map((sign) => sign.getBoundingClientRect());
  const shown = [];
  signs.forEach((sign, index) => {
    const fits = pixels >= NEAR || (pixels >= FAR && sign.dataset.width * scale <= sign.dataset.room);
    if (fits && !shown.some((other) => touch(boxes[index], other))) shown.push(boxes[index]);
    else sign.classList.add("crowded");
  });
}

new ResizeObserver(fit).observe(scene);
document.addEventListener("page:updated", fit);
