// The sound of each moment, by the name that moments.js gives it.

import { bell, drum, flute, hiss, horn, marimba, tone } from "./voices.js";

const run = (voice, gap, notes, level) => (out, at) =>
  notes.forEach((note, index) => voice(out, at + index * gap, note, level));

const buzz = (out, at, note) => tone(out, at, note, { type: "square", cutoff: 700, seconds: 0.3, level: 0.16 });

export const EFFECTS = {
  done: run(marimba, 0.07, [72, 79], 0.14),
  refusal: run(buzz, 0.13, [52, 47]),
  coins: run(bell, 0.05, [91, 96, 100], 0.04),
  birth: run(bell, 0.13, [72, 76, 79, 81, 79, 84]),
  wonder: run(bell, 0.11, [72, 76, 79, 84, 81, 84, 88, 91, 96]),
  upgrade: run(marimba, 0.07, [60, 67, 72, 76, 84]),
  triumph: run(flute, 0.12, [67, 72, 76, 74, 79, 84], 0.22),
  alarm: run(flute, 0.24, [69, 63, 69, 63], 0.2),

  // A phone's speaker cannot play the drum alone.
  landing(out, at) {
    drum(out, at);
    tone(out, at, 74, { to: 65, seconds: 0.25, level: 0.2 });
  },

  delivery(out, at) {
    hiss(out, at, 90, 220, { attack: 0.7, seconds: 2.5, level: 0.5 });
    for (const late of [1.2, 1.42]) horn(out, at + late);
  },

  reveal: (out, at) => hiss(out, at, 250, 4000, { attack: 0.45, seconds: 2, level: 0.25 }),

  hit(out, at) {
    drum(out, at);
    hiss(out, at, 2200, 500, { seconds: 0.18, level: 0.3 });
  },
};
