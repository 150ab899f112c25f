// Enlarges the picture in the stage, which then scrolls.

const STOPS = [1, 1.6, 2.4, 3.4, 5, 7.5];
const USUAL_LIMIT = 3.4;
// A large zoo on a small screen goes further: until a cell is this many times its drawn size.
const CLOSE_UP = 2.2;

const root = document.documentElement;
const stage = document.getElementById("stage");
export let zoom = 1;

// For each unit of a zoo's picture.
export const pixelsAUnit = () => stage.querySelector(".scene")?.getScreenCTM().a;

function limit() {
  const pixels = pixelsAUnit();
  return Math.max(USUAL_LIMIT, pixels ? (CLOSE_UP * zoom) / pixels : 0);
}

function middle() {
  const { x, y } = stage.getBoundingClientRect();
  return [x + stage.clientWidth / 2, y + stage.clientHeight / 2];
}

// What is at (x, y) in the window stays there, unless it is to go to the middle.
export function zoomTo(wanted, at = middle(), { centred = false } = {}) {
  const picture = stage.querySelector("svg");
  const spot = new DOMPoint(...at).matrixTransform(picture.getScreenCTM().inverse());
  zoom = Math.max(1, Math.min(limit(), wanted));
  root.style.setProperty("--zoom", zoom);
  root.classList.toggle("zoomed", zoom > 1);
  const [now, [x, y]] = [spot.matrixTransform(picture.getScreenCTM()), centred ? middle() : at];
  stage.scrollBy(now.x - x, now.y - y);
}

// Where the place proposed in a zoo is, or else what is chosen.
function chosenSpot() {
  const chosen = [".mark[aria-current] .target", "[aria-current] > .floor", ".chosen-habitat"];
  const box = chosen.map((each) => stage.querySelector(`.scene ${each}`)).find(Boolean)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

// A panel's link can choose what has been scrolled out of sight.
function showChosen() {
  const [spot, { left, top, right, bottom }] = [chosenSpot(), stage.getBoundingClientRect()];
  if (!spot || root.classList.contains("dragging")) return;
  const [x, y] = spot;
  if (x < left || x > right || y < top || y > bottom) zoomTo(zoom, spot, { centred: true });
}

export function zoomBy(steps) {
  const stop = steps > 0 ? STOPS.find((each) => each > zoom * 1.05) : STOPS.findLast((each) => each < zoom / 1.05);
  // From the whole zoo, it closes in on what is chosen.
  const spot = (zoom === 1 && chosenSpot()) || middle();
  zoomTo(stop ?? (steps > 0 ? Infinity : 1), spot, { centred: true });
}

root.classList.add("zoomable");
document.addEventListener("page:visited", showChosen);
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom-by]");
  if (button) zoomBy(Number(button.dataset.zoomBy));
});
