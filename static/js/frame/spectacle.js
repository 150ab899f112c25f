// Acts out each moment. It only adds to what the page already says in words.

import { mayMove } from "./motion.js";
import { burst, icon, launch, topOf } from "./sparks.js";

const DRIVE_MS = 3600;
const COINS_A_TILL = 3;
// A figure that is painted on the canvas has its element hidden.
const SHOWN = { visibility: ["visible", "visible"] };

const find = (selector) => document.querySelector(selector);
const building = (kind) => find(`#figures [data-kind="${kind}"]`);

// The animal of a piece of news pops out of a building.
function present(toast, from, delay = 0) {
  const portrait = toast.querySelector(".portrait")?.cloneNode(true);
  if (!portrait) return;
  const frames = {
    translate: ["0 0", "0 -64px", "0 -52px", "0 -60px", "0 -56px", "0 -56px"],
    scale: [0, 1.5, 1.3, 1.4, 1.4, 0],
  };
  launch(portrait, topOf(from), frames, { duration: 2800, delay });
}

// Along the front of the reception's row, in cells; a cell is a 64 by 32 diamond.
function driveTo(reception) {
  const { courier: href } = find("#scene").dataset;
  if (!href) return;
  const [left, , , front] = reception.dataset.plot.split(" ").map(Number);
  const at = (x) => `${(x + left - front) * 32}px ${(x + left + front) * 16 + 3}px`;
  const truck = document.createElementNS(reception.namespaceURI, "use");
  truck.setAttribute("href", href);
  find("#traffic").append(truck);
  const frames = { translate: [at(-2), at(-0.4), at(0.5), at(0.5), at(0.5), at(2)], opacity: [0, 1, 1, 1, 1, 0] };
  truck.animate(frames, DRIVE_MS).onfinish = () => truck.remove();
}

function throwCoins(till, [toX, toY]) {
  const [x, y] = topOf(till);
  for (let index = 0; index < COINS_A_TILL; index += 1) {
    const translate = ["0 0", `${(index - 1) * 16}px -34px`, `${toX - x}px ${toY - y}px`];
    const timing = { duration: 1100, delay: index * 110, easing: "ease-in" };
    launch(icon("coin"), [x, y], { translate, opacity: [0, 1, 1, 1, 0.6] }, timing);
  }
}

const ACTS = {
  birth({ element: toast }) {
    const nursery = building("nursery");
    burst(nursery ?? toast, "heart");
    if (nursery) present(toast, nursery);
  },

  delivery({ element: toast }) {
    const reception = building("reception");
    if (!reception) return burst(toast, "star", 6);
    driveTo(reception);
    present(toast, reception, DRIVE_MS * 0.4);
  },

  coins({ gain }) {
    const purse = find("#purse");
    const [x, y] = topOf(purse);
    for (const till of document.querySelectorAll("#scene .till")) throwCoins(till, [x, y]);
    const textContent = `+${gain.toLocaleString(document.documentElement.lang)}`;
    const label = Object.assign(document.createElement("b"), { textContent, className: "gain" });
    launch(label, [x, y], { translate: ["0 62px", "0 42px"], opacity: [0, 1, 1, 1, 0] }, { duration: 2200 });
    purse.animate({ scale: [1, 1.18, 1] }, 400);
  },

  landing({ element }) {
    const transform = ["translateY(-18px)", "none", "scale(1.12, 0.84)", "none"];
    element.querySelector("use").animate({ transform, ...SHOWN }, { duration: 520, easing: "ease-in" });
  },

  upgrade({ element }) {
    element.querySelector("use").animate({ transform: ["scale(0.6)", "scale(1.2)", "none"], ...SHOWN }, 520);
    burst(element, "star", 7);
  },

  wonder({ element }) {
    burst(element, "star", 12);
    burst(element, "heart", 5);
  },

  triumph: ({ element }) => burst(element, "star"),
  reveal: () => find("#map").animate({ scale: [1.25, 1], opacity: [0.3, 1] }, { duration: 900, easing: "ease-out" }),
};

document.addEventListener("moment", ({ detail }) => mayMove() && ACTS[detail.name]?.(detail));
