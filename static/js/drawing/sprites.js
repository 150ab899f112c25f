// Paints on a canvas what a `<use>` refers to: a symbol of a sprite sheet, or a fence's panel.

// Larger drawings are traced each time, since few fit in the window and their bitmaps would be huge.
const LARGEST_BITMAP = 512 * 512;
// In the scene's units, for the width of strokes.
const BLEED = 4;

const sheets = new Map([["", document]]);
const fetches = new Map();
const drawings = new Map();

async function fetchSheet(address) {
  const answer = await fetch(address).catch(() => null);
  const text = answer?.ok && (await answer.text().catch(() => null));
  if (text) sheets.set(address, new DOMParser().parseFromString(text, "image/svg+xml"));
  else fetches.delete(address);
}

// Whether all of them can be painted, once their sheets have come. One that failed is asked for again.
export async function load(hrefs) {
  const wanted = [...new Set(hrefs.map((href) => href.split("#")[0]))].filter((address) => !sheets.has(address));
  for (const address of wanted) if (!fetches.has(address)) fetches.set(address, fetchSheet(address));
  await Promise.all(wanted.map((address) => fetches.get(address)));
  return wanted.every((address) => sheets.has(address));
}

export const isLoaded = (href) => sheets.has(href.split("#")[0]);

export const matrixOf = (element) =>
  Array.from(element.transform?.baseVal ?? []).reduce((whole, { matrix }) => whole.multiply(matrix), new DOMMatrix());

// `style` gives a presentation attribute, or the property of that name.
export function shapeOf(path, style = (name) => path.getAttribute(name)) {
  const colour = (name) => (style(name) === "none" ? null : style(name));
  return {
    outline: new Path2D(path.getAttribute("d")),
    fill: colour("fill"),
    fillOpacity: Number(style("fill-opacity") ?? 1),
    stroke: colour("stroke"),
    strokeOpacity: Number(style("stroke-opacity") ?? 1),
    width: parseFloat(style("stroke-width") ?? 1),
    cap: style("stroke-linecap") ?? "butt",
    dashes: colour("stroke-dasharray")?.match(/[\d.]+/g).map(Number) ?? [],
  };
}

export function trace(context, { outline, fill, fillOpacity, stroke, strokeOpacity, width, cap, dashes }, opacity = 1) {
  if (fill) Object.assign(context, { fillStyle: fill, globalAlpha: opacity * fillOpacity }).fill(outline);
  if (!stroke) return;
  Object.assign(context, { strokeStyle: stroke, globalAlpha: opacity * strokeOpacity, lineWidth: width, lineCap: cap, lineJoin: "round" });
  context.setLineDash(dashes);
  context.stroke(outline);
}

// The server writes each of these paths as lists of points.
function boundsOf(paths, { a, b, c, d }) {
  const numbers = paths.flatMap((path) => path.getAttribute("d").match(/-?[\d.]+/g).map(Number));
  const [xs, ys] = [[0], [0]];
  for (let at = 0; at < numbers.length; at += 2) {
    xs.push(a * numbers[at] + c * numbers[at + 1]);
    ys.push(b * numbers[at] + d * numbers[at + 1]);
  }
  return [Math.min(...xs) - BLEED, Math.min(...ys) - BLEED, Math.max(...xs) + BLEED, Math.max(...ys) + BLEED];
}

function drawingOf(href) {
  if (drawings.has(href)) return drawings.get(href);
  const [address, id] = href.split("#");
  const source = sheets.get(address)?.getElementById(id);
  if (!source) return null;
  const [paths, matrix] = [[...source.children], matrixOf(source)];
  const drawing = { shapes: paths.map((path) => shapeOf(path)), matrix, bounds: boundsOf(paths, matrix), bitmaps: new Map() };
  drawings.set(href, drawing);
  return drawing;
}

function traceDrawing(context, { shapes, matrix: { a, b, c, d } }, scale, opacity) {
  context.transform(a * scale, b * scale, c * scale, d * scale, 0, 0);
  for (const shape of shapes) trace(context, shape, opacity);
}

function bitmapOf(drawing, scale, [left, top, right, bottom]) {
  if (!drawing.bitmaps.has(scale)) {
    const bitmap = new OffscreenCanvas(right - left, bottom - top);
    const context = bitmap.getContext("2d");
    context.translate(-left, -top);
    traceDrawing(context, drawing, scale, 1);
    drawing.bitmaps.set(scale, bitmap.transferToImageBitmap());
  }
  return drawing.bitmaps.get(scale);
}

export function forgetBitmaps() {
  for (const { bitmaps } of drawings.values()) {
    bitmaps.forEach((bitmap) => bitmap.close());
    bitmaps.clear();
  }
}

// They are part of the page, so an update may have changed them.
export function forgetPanels() {
  for (const href of drawings.keys()) if (href.startsWith("#")) drawings.delete(href);
}

// With its origin at (x, y) on the canvas, and `scale` pixels to a unit. `bend` is a pose's matrix.
export function paintSprite(context, href, x, y, scale, opacity, [a, b, c, d] = [1, 0, 0, 1]) {
  const drawing = drawingOf(href);
  if (!drawing) return;
  const box = drawing.bounds.map((side) => Math.round(side * scale));
  const [left, top, right, bottom] = box;
  if (x + right < 0 || y + bottom < 0 || x + left > context.canvas.width || y + top > context.canvas.height) return;
  // On whole pixels, a bitmap stays sharp.
  context.setTransform(a, b, c, d, Math.round(x), Math.round(y));
  if ((right - left) * (bottom - top) > LARGEST_BITMAP) return traceDrawing(context, drawing, scale, opacity);
  context.globalAlpha = opacity;
  if (right > left && bottom > top) context.drawImage(bitmapOf(drawing, scale, box), left, top);
}
