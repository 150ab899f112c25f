// Plays the page's music and its moments. It is loaded only once the player has asked for either.

import { EFFECTS } from "./effects.js";
import { PIECES, playBar } from "./music.js";

const MUSIC_LEVEL = 0.45;
const AHEAD_SECONDS = 1;
const FADE_SECONDS = 0.25;
// A note set for this instant would be late, and start with a click.
const LEAD_SECONDS = 0.02;

const context = new AudioContext();
const speakers = new DynamicsCompressorNode(context);
speakers.connect(context.destination);

let wanted = {};
let playing = null;

function stop() {
  playing?.out.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
  playing = null;
}

// Bars are counted on the wall clock, so a piece carries on from one page to the next.
function keepPlaying() {
  const audible = wanted.music && context.state === "running";
  const piece = audible && PIECES[document.getElementById("page").dataset.music];
  if (piece !== playing?.piece) stop();
  if (!piece) return;
  if (!playing) {
    playing = { piece, out: new GainNode(context, { gain: MUSIC_LEVEL }) };
    playing.out.connect(speakers);
  }
  const now = Date.now() / 1000;
  const bar = Math.ceil(now / piece.barSeconds);
  const wait = bar * piece.barSeconds - now;
  if (bar === playing.bar || wait > AHEAD_SECONDS) return;
  playing.bar = bar;
  playBar(playing.out, context.currentTime + wait, piece, bar);
}

// A browser may hold sound back until the player touches the new page.
const wake = () => ((wanted.music || wanted.sounds) && !document.hidden ? context.resume() : context.suspend());

export function playEffect(name) {
  if (wanted.sounds && context.state === "running") EFFECTS[name]?.(speakers, context.currentTime + LEAD_SECONDS);
}

export function want(choices) {
  wanted = choices;
  keepPlaying();
  return wake();
}

setInterval(keepPlaying, (AHEAD_SECONDS * 1000) / 4);
for (const type of ["click", "keydown", "visibilitychange"]) document.addEventListener(type, wake);
document.addEventListener("moment", ({ detail }) => playEffect(detail.name));
