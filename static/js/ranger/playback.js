// Acts out a round's log on the stage, once, when it arrives. The page already holds the result:
// this winds the stage back, then forward again.

import { announce } from "../frame/moments.js";
import { mayMove } from "../frame/motion.js";

const BEAT_MS = 330;
const LONGEST_MS = 3200;
const WOUNDS = { HIT: "", SUFFERS: "", CRITICAL_HIT: "big", WEAK_SPOT: "big" };
const LUNGES = ["ATTACKS", "USES_SKILL", "HEAVY_BLOW", "COUNTERS"];

const byId = (id) => document.getElementById(id);
const moment = () => byId("battle")?.dataset.moment;
const overheads = () => [...document.querySelectorAll(".overhead")];
const move = (at, frames, duration) =>
  byId(`fighter-${at}`).querySelector(".actor").animate(frames, { duration, easing: "ease-out" });

let before;
let timers = [];

function showHealth(at, health) {
  const overhead = byId(`over-${at}`);
  const share = (100 * Math.max(0, health)) / overhead.dataset.most;
  overhead.querySelector(".life-left").setAttribute("stroke-dasharray", `${share} 200`);
  for (const part of [overhead, byId(`fighter-${at}`)]) part.classList.toggle("fallen", health <= 0);
}

function float(at, words, look) {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.setAttribute("class", `floater ${look}`);
  text.textContent = words;
  // Numbers that come in a burst fan out.
  const showing = byId(`over-${at}`).querySelectorAll(".floater").length;
  text.setAttribute("x", [0, 18, -18][showing % 3]);
  byId(`over-${at}`).append(text);
  const rise = { translate: ["0 14px", "0 -8px", "0 -14px"], opacity: [1, 1, 0] };
  text.animate(rise, 1000).onfinish = () => text.remove();
}

function lunge(at, target) {
  const [from, to] = [at, target].map((each) => byId(`fighter-${each}`).firstElementChild.getBBox());
  const reach = `${0.65 * (to.x - from.x)}px ${0.65 * (to.y - from.y)}px`;
  move(at, { translate: ["0 0", reach, "0 0"] }, 1.8 * BEAT_MS);
}

function act({ code, actor, target, count }, next, health) {
  if (LUNGES.includes(code) && next?.target && next.target !== actor) lunge(actor, next.target);
  else if (actor) move(actor, { translate: ["0 0", "0 -6px", "0 0"] }, BEAT_MS);
  if (code in WOUNDS) {
    announce("hit");
    const flash = ["brightness(3)", "none"];
    move(target, { filter: flash, translate: ["3px 0", "-3px 0", "2px 0", "0 0"] }, BEAT_MS);
    float(target, `−${count}`, WOUNDS[code]);
    showHealth(target, (health[target] -= Number(count)));
  } else if (code === "HEALS") {
    float(target, `+${count}`, "heal");
    showHealth(target, (health[target] += Number(count)));
  } else if (code === "RECOVERS") {
    float(target, `+${count}`, "energy");
  } else if (code === "DODGES") {
    move(target, { translate: ["0 0", `${target === "0" ? -12 : 12}px 0`, "0 0"] }, BEAT_MS);
    float(target, byId("log").dataset.dodged, "word");
  } else if (code === "GUARDS") {
    float(actor, byId("log").dataset.guarded, "word");
  }
}

function finish() {
  timers.forEach(clearTimeout);
  timers = [];
  document.body.classList.remove("playing");
  for (const { dataset } of overheads()) showHealth(dataset.at, dataset.health);
}

function play(lines, health) {
  const beat = Math.min(BEAT_MS, LONGEST_MS / lines.length);
  document.body.classList.add("playing");
  for (const at in health) showHealth(at, health[at]);
  timers = lines.map((line, index) => {
    line.classList.add("to-come");
    return setTimeout(() => {
      line.classList.remove("to-come");
      act(line.dataset, lines[index + 1]?.dataset, health);
    }, index * beat);
  });
  timers.push(setTimeout(finish, lines.length * beat + BEAT_MS));
}

// The same expedition and fight, in a later round.
const follows = (now, then) =>
  now && then && now !== then && now.replace(/\d+$/, "") === then.replace(/\d+$/, "");

document.addEventListener("page:updating", () => {
  finish();
  const health = overheads().map(({ dataset }) => [dataset.at, Number(dataset.health)]);
  before = { moment: moment(), health: Object.fromEntries(health) };
});

document.addEventListener("page:updated", () => {
  if (!follows(moment(), before.moment)) return;
  const lines = [...document.querySelectorAll("#log [data-code]")];
  if (mayMove()) play(lines, before.health);
  else if (lines.some(({ dataset }) => dataset.code in WOUNDS)) announce("hit");
});
