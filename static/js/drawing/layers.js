// Any change to an SVG makes the browser go over all of it again. So while the zoo moves, its figures
// are painted on a canvas, between the ground and the scene, which keeps its links and its words.

import { reducedMotion } from "../frame/motion.js";

// The canvas covers what is in sight, and this much more for scrolling to uncover.
const MARGIN_PIXELS = 80;

export const scene = document.getElementById("scene");
export const canvas = Object.assign(document.createElement("canvas"), { className: "layer figures-layer" });

// Badges float on a layer over the scene, unless they would hide the name of what is chosen.
const LIFTED = { ground: "#ground", badges: "#badges:not(:has(~ .caption))" };

const lifts = Object.entries(LIFTED).map(([name, selector]) => {
  const layer = document.createElementNS(scene.namespaceURI, "svg");
  layer.setAttribute("class", `layer ${name}-layer`);
  return { selector, layer, place: new Comment() };
});
const layers = [...lifts.map(({ layer }) => layer), canvas];
for (const layer of layers) layer.setAttribute("aria-hidden", true);

export const isPainted = () => canvas.isConnected;

// The views for planning restyle the figures, so they show the picture as the server drew it.
export const shouldBePainted = () =>
  !reducedMotion.matches && scene.matches(":has(> #figures > *):not(.placing, .heat, .welfare)");

export function split() {
  for (const { selector, layer, place } of lifts) {
    const group = scene.querySelector(selector);
    group?.replaceWith(place);
    if (group) layer.append(group);
    layer.setAttribute("viewBox", scene.getAttribute("viewBox"));
  }
  scene.parentElement.classList.add("layered");
  scene.after(...layers);
}

export function join() {
  for (const { layer, place } of lifts) place.replaceWith(...layer.children);
  for (const layer of layers) layer.remove();
}

function cover(layer, { x, y, width, height }, [originX, originY]) {
  const sides = { left: x - originX, top: y - originY, width, height };
  for (const [side, pixels] of Object.entries(sides)) layer.style[side] = `${pixels}px`;
}

// On whole pixels of the screen, and empty if the scene has been scrolled away.
function inSight(box, frame) {
  const span = (start, end, most) => {
    const [from, to] = [Math.max(frame[start], 0), Math.min(frame[end], most)];
    const first = Math.ceil(Math.max(box[start], from - MARGIN_PIXELS) * devicePixelRatio);
    const last = Math.floor(Math.min(box[end], to + MARGIN_PIXELS) * devicePixelRatio);
    return [first / devicePixelRatio, (last - first) / devicePixelRatio];
  };
  const [[x, width], [y, height]] = [span("left", "right", innerWidth), span("top", "bottom", innerHeight)];
  return width > 0 && height > 0 ? new DOMRect(x, y, width, height) : new DOMRect();
}

// Lays the layers over the scene. It returns the matrix from the scene's units to the canvas's pixels.
export function align() {
  const [box, host] = [scene.getBoundingClientRect(), scene.parentElement];
  const frame = host.getBoundingClientRect();
  const origin = [frame.x + host.clientLeft - host.scrollLeft, frame.y + host.clientTop - host.scrollTop];
  const sight = inSight(box, frame);
  for (const { layer } of lifts) cover(layer, box, origin);
  cover(canvas, sight, origin);
  for (const side of ["width", "height"]) {
    const pixels = Math.round(sight[side] * devicePixelRatio);
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
  return new DOMMatrix().scale(devicePixelRatio).translate(-sight.x, -sight.y).multiply(scene.getScreenCTM());
}
