// One slow clock for all that moves in a zoo. It stops while nobody can see the picture.

import { mayMove } from "../frame/motion.js";
import { canvas, isPainted, scene } from "./layers.js";

// A large zoo costs more to paint, and is seen from further away.
const LARGE_FROM = 200;
export const FRAME_SECONDS = scene.getElementById("figures").childElementCount < LARGE_FROM ? 1 / 15 : 0.1;
const steps = [];

export const everyFrame = (step) => steps.push(step);
export const isMoving = () => mayMove() && isPainted() && canvas.width > 0;
export const now = () => Date.now() / 1000;

// A cell is a 64 by 32 diamond.
export const onScreen = (x, y) => [(x - y) * 32, (x + y) * 16];

setInterval(() => isMoving() && steps.forEach((step) => step()), FRAME_SECONDS * 1000);
