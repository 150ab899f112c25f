// Steps all the map's CSS animations together. Left to itself, the browser restyles the map at every
// refresh of the screen, and repaints it whenever any one of them takes a step.

import { mayMove } from "../frame/motion.js";

const FRAME_MS = 1000 / 7.5;

const stage = document.getElementById("stage");
let [inSight, steppedAt] = [true, performance.now()];

function step() {
  if (!mayMove() || !inSight) return;
  // It makes up for the time that it was stopped, so that trucks keep pace with the tick.
  const frames = Math.max(1, Math.round((performance.now() - steppedAt) / FRAME_MS));
  steppedAt = performance.now();
  const animations = document.getElementById("map")?.getAnimations({ subtree: true }) ?? [];
  for (const animation of animations.filter((each) => each instanceof CSSAnimation)) {
    animation.currentTime += frames * FRAME_MS;
  }
}

document.documentElement.classList.add("clocked");
new IntersectionObserver((changes) => (inSight = changes.at(-1).isIntersecting)).observe(stage);
setInterval(step, FRAME_MS);
