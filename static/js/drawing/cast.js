// The scene's figures as plain objects, which scripts move and `painter.js` paints.
// A figure's element is left alone, until the player may be about to use it.

import { arrange, stanceOf } from "./depth.js";
import { scene } from "./layers.js";
import { matrixOf } from "./sprites.js";

// By id. A figure lasts through updates, with its direction, its pose and how far it has strayed.
export let cast = new Map();

export function figureFrom(element) {
  const use = element.querySelector("use");
  const { a: scale, e: x, f: y } = matrixOf(use.parentElement);
  return { href: use.getAttribute("href"), x, y, scale, across: 0, down: 0, lift: 0, opacity: 1 };
}

export const facingOf = (figure) => Number(figure.href.at(-1));

export function face(figure, direction) {
  if (direction !== facingOf(figure)) figure.href = figure.href.replace(/\d$/, direction);
  figure.direction = direction;
}

// What the player points at or has chosen keeps still, and is shown by its element, with an outline.
export const isHeld = ({ element }) => element.matches(".piece:is(:hover, :focus-visible, [aria-current])");

// Setting a style to the value that it has changes nothing, and so costs nothing.
function shift(element, x, y) {
  element.style.translate = x || y ? `${x}px ${y}px` : "";
}

// Puts its element where it is painted. Its own cells still lead to it.
export function catchUp(figure) {
  const { element, href, across, down, lift } = figure;
  const [use, floor] = [element.querySelector("use"), element.querySelector(".floor")];
  if (use.getAttribute("href") !== href) use.setAttribute("href", href);
  shift(element, across, down - lift);
  if (!floor || !(across || down)) return figure.home?.remove();
  if (!figure.home?.isConnected) floor.after((figure.home = floor.cloneNode()));
  shift(figure.home, -across, lift - down);
}

function readScene() {
  const elements = [...scene.querySelectorAll("#figures > [data-plot]:not(.visitor)")];
  const figures = elements.map((element) => {
    const figure = Object.assign(cast.get(element.id) ?? {}, figureFrom(element), { element, stance: stanceOf(element) });
    if (figure.direction !== undefined && element.dataset.turn) face(figure, figure.direction);
    return figure;
  });
  cast = new Map(figures.map((figure) => [figure.element.id, figure]));
  arrange(figures);
}

readScene();
document.addEventListener("page:updating", () => cast.forEach(({ home }) => home?.remove()));
document.addEventListener("page:updated", readScene);
