// Enlarges the picture in the stage, which then scrolls.

const STOPS = [1, 1.6, 2.4, 3.4, 5, 7.5];
const USUAL_LIMIT = 3.4;
// A large zoo on a small screen goes further: until a cell is this many times its drawn size.
const CLOSE_UP = 2.2;

const root = document.documentElement;
const stage = document.getElementById("stage");
export let zoom = 1;

function limit() {
  const pixels = stage.querySelector(".scene")?.getScreenCTM().a;
  return Math.max(USUAL_LIMIT, pixels ? (CLOSE_UP * zoom) / pixels : 0);
}

function middle() {
  const { x, y } = stage.getBoundingClientRect();
  return [x + stage.clientWidth / 2, y + stage.clientHeight / 2];
}

// What is at (x, y) in the window stays there.
export function zoomTo(wanted, [x, y] = middle()) {
  const picture = stage.querySelector("svg");
  const before = picture.getBoundingClientRect();
  zoom = Math.max(1, Math.min(limit(), wanted));
  root.style.setProperty("--zoom", zoom);
  root.classList.toggle("zoomed", zoom > 1);
  const after = picture.getBoundingClientRect();
  stage.scrollBy(
    after.x + ((x - before.x) * after.width) / before.width - x,
    after.y + ((y - before.y) * after.height) / before.height - y,
  );
}

export function zoomBy(steps) {
  const stop = steps > 0 ? STOPS.find((each) => each > zoom * 1.05) : STOPS.findLast((each) => each < zoom / 1.05);
  zoomTo(stop ?? (steps > 0 ? Infinity : 1));
}

root.classList.add("zoomable");
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom-by]");
  if (button) zoomBy(Number(button.dataset.zoomBy));
});
