// One slow clock for all that walks, since each change repaints the whole picture.

import { mayMove } from "../frame/motion.js";

// A large zoo costs more to paint, and is seen from further away.
const LARGE_FROM = 200;
export const FRAME_SECONDS = document.getElementById("figures").childElementCount < LARGE_FROM ? 0.05 : 0.1;
const painters = [];

export const everyFrame = (paint) => painters.push(paint);

// A cell is a 64 by 32 diamond.
export const onScreen = (x, y) => [(x - y) * 32, (x + y) * 16];

setInterval(() => mayMove() && painters.forEach((paint) => paint()), FRAME_SECONDS * 1000);
