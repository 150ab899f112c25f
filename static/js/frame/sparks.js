// Short-lived things drawn over the page, outside the part that updates. Each removes itself.

const SVG = "http://www.w3.org/2000/svg";
const ICONS = new URL("../../img/icons.svg", import.meta.url).pathname;

export function topOf(element) {
  const { x, y, width, height } = (element.querySelector(".body") ?? element).getBoundingClientRect();
  return [x + width / 2, y + height / 4];
}

export function launch(spark, [x, y], frames, timing) {
  spark.classList.add("spark");
  spark.setAttribute("aria-hidden", true);
  Object.assign(spark.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(spark);
  spark.animate(frames, { fill: "both", ...timing }).onfinish = () => spark.remove();
}

export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${ICONS}#${name}`);
  picture.classList.add("icon");
  return picture;
}

export function rise(from, words, look) {
  const text = Object.assign(document.createElement("b"), { textContent: words, className: look });
  launch(text, topOf(from), { translate: ["0 0", "6px -28px"], opacity: [0, 1, 1, 0] }, { duration: 1800 });
}

export function burst(from, name, count = 9) {
  const at = topOf(from);
  for (let index = 0; index < count; index += 1) {
    const angle = (2 * Math.PI * index) / count;
    const translate = ["0 0", `${64 * Math.sin(angle)}px ${-48 * Math.cos(angle) - 18}px`];
    const frames = { translate, scale: [0.3, 1.2, 0.8], opacity: [1, 1, 1, 0] };
    launch(icon(name), at, frames, { duration: 1500, easing: "ease-out" });
  }
}
