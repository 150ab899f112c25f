// One piece for each kind of place. A bar has eight steps, and "." is a rest.

import { bass, bell, drum, flute, hiss, horn, marimba, pad, pluck, tone } from "./voices.js";

const STEPS = 8;
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

const pitch = (name) => SEMITONES[name[0]] + 12 * (Number(name.at(-1)) + 1) + (name[1] === "#");
const bars = (text) => text.split("|").map((bar) => bar.trim().split(/\s+/));

// "a2m" is A minor, over the A of the second octave.
function triad(name) {
  const root = pitch(name.replace(/m$/, ""));
  return [root, root + (name.endsWith("m") ? 3 : 4), root + 7];
}

function stroll(out, when, [root, third, fifth]) {
  bass(out, when(0), root);
  bass(out, when(4), fifth - 12);
  for (const step of [2, 6]) for (const note of [third, fifth]) marimba(out, when(step), note + 12, 0.05);
}

function ripple(out, when, [root, third, fifth]) {
  bass(out, when(0), root);
  [root, fifth, root + 12, third + 12, fifth, root + 12, third + 12, fifth].forEach((note, step) =>
    pluck(out, when(step), note + 12, 0.04),
  );
}

function drive(out, when, [root, , fifth]) {
  for (const step of [0, 3, 6]) drum(out, when(step));
  for (let step = 0; step < STEPS; step += 1) pluck(out, when(step), step % 4 === 3 ? fifth : root);
}

const hold = (out, when, chord) => chord.forEach((note) => pad(out, when(0), note + 12));

function birds(out, when, bar) {
  if (bar % 5 !== 2) return;
  for (const late of [0, 0.13, 0.26]) tone(out, when(5) + late, 98, { to: 103, seconds: 0.12, level: 0.025 });
}

function crickets(out, when) {
  for (const late of [0, 0.07, 0.14]) tone(out, when(3) + late, 107, { seconds: 0.06, level: 0.008 });
}

function wind(out, when, bar) {
  if (bar % 2 === 0) hiss(out, when(0), 300 + 90 * (bar % 5), 800, { attack: 2, seconds: 8, level: 0.07 });
}

function traffic(out, when, bar) {
  if (bar % 3 === 0) hiss(out, when(0), 170, 80, { attack: 2.5, seconds: 9, level: 0.2 });
}

function horns(out, when, bar) {
  if (bar % 4 === 1) for (const step of bar % 8 === 1 ? [5, 6] : [3]) horn(out, when(step), 0.012);
}

export const PIECES = {
  zoo: {
    barSeconds: 2.4,
    lead: marimba,
    backing: stroll,
    sounds: [birds],
    chords: "c3 a2m f2 g2 c3 e3m f2 c3 f2 c3 d3m g2 a2m e3m f2 g2",
    tune: `e5 . g5 e5 . d5 c5 . | e5 . . a4 c5 . . . | a4 c5 . f5 e5 . c5 . | d5 . b4 . g4 . . . |
           e5 . g5 e5 . a5 g5 . | b4 . e5 . g5 . . e5 | f5 . a4 . c5 d5 . e5 | c5 . . . . . . . |
           a5 . . f5 . c5 f5 . | g5 . . e5 . c5 e5 . | f5 e5 d5 . a4 . d5 . | b4 . d5 . g5 . . . |
           c5 . e5 a5 . e5 c5 . | b4 . . g4 b4 . e5 . | a4 . c5 . f5 . e5 c5 | d5 . . . . . . .`,
  },
  night: {
    barSeconds: 3.6,
    lead: bell,
    backing: hold,
    sounds: [crickets],
    chords: "f2 c3 d3m a2m f2 c3 g2 c3",
    tune: `a4 . . c5 . . f5 . | e5 . . . g4 . . . | f4 . a4 . d5 . . e5 | c5 . . . . . . . |
           c5 . . a4 . . g5 . | e5 . . . c5 . . . | d5 . b4 . . g4 . d5 | c5 . . . . . . .`,
  },
  travel: {
    barSeconds: 2.1,
    lead: flute,
    backing: ripple,
    sounds: [wind, traffic],
    chords: "d3 c3 g2 d3 b2m g2 a2 a2 g2 d3 e3m b2m c3 g2 a2 d3",
    tune: `d5 . . a4 d5 . f#5 . | g5 . . e5 . . c5 . | b4 . d5 . g5 . f#5 e5 | f#5 . . . . . . . |
           f#5 . . d5 b4 . d5 . | e5 . . d5 . . b4 . | c#5 . e5 . a5 . . g5 | e5 . . . . . . . |
           b5 . . g5 . . d5 . | a5 . . f#5 . . d5 . | e5 . g5 . b5 . a5 g5 | f#5 . . . . . . . |
           e5 . . g5 c5 . e5 . | d5 . . b4 . . g4 . | a4 . c#5 . e5 . . c#5 | d5 . . . . . . .`,
  },
  city: {
    barSeconds: 2.6,
    lead: pluck,
    backing: stroll,
    sounds: [horns, traffic, wind],
    chords: "d3m g2 c3 a2m d3m g2 e3m a2",
    tune: `. f5 . a5 c6 . a5 . | . b4 . f5 e5 . d5 . | . e5 . g5 b5 . . g5 | e5 . . . . . . . |
           . d5 f5 . e5 . c5 . | . d5 . b4 . a4 b4 . | g5 . . d5 . . b4 . | c#5 . . e5 . . . .`,
  },
  fog: {
    barSeconds: 4.2,
    lead: bell,
    backing: hold,
    sounds: [wind],
    chords: "e3m c3 a2m b2m",
    tune: ". . b4 . . . . . | . . . . f#5 . . . | . . e5 . . . b4 . | . . . . . . . .",
  },
  battle: {
    barSeconds: 1.7,
    lead: flute,
    backing: drive,
    sounds: [],
    chords: "a2m a2m f2 g2 a2m c3 d3m e3",
    tune: `a4 . . e5 . . d5 e5 | c5 . a4 . . . . . | a4 . . f5 . . e5 f5 | d5 . b4 . . . . . |
           e5 . . a5 . . g5 a5 | g5 . e5 . c5 . e5 . | f5 . . d5 . . a4 . | b4 . g#4 . b4 . e5 .`,
  },
};

// Every third time round, the tune rests and leaves the backing alone.
export function playBar(out, at, { barSeconds, lead, backing, sounds, chords, tune }, bar) {
  const when = (step) => at + (step * barSeconds) / STEPS;
  const [harmony, melody] = [chords.split(" "), bars(tune)];
  backing(out, when, triad(harmony[bar % harmony.length]));
  for (const sound of sounds) sound(out, when, bar);
  if (Math.floor(bar / melody.length) % 3 === 2) return;
  melody[bar % melody.length].forEach((name, step) => name === "." || lead(out, when(step), pitch(name)));
}
