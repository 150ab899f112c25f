// The instruments. Each plays one note into `out`, an audio node, at a time on that node's clock.

const SILENT = 0.0001;
const hertz = (note) => 440 * 2 ** ((note - 69) / 12);
const noises = new WeakMap();

function envelope(out, at, { attack = 0.006, seconds, level }) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  node.connect(out);
  return node;
}

// Notes are MIDI numbers: 60 is middle C. With `to`, the pitch slides there.
export function tone(out, at, note, { type = "sine", to, cutoff = 6000, ...shape }) {
  const source = new OscillatorNode(out.context, { type, frequency: hertz(note) });
  if (to) {
    source.frequency.setValueAtTime(hertz(note), at);
    source.frequency.exponentialRampToValueAtTime(hertz(to), at + shape.seconds / 2);
  }
  source.connect(new BiquadFilterNode(out.context, { frequency: cutoff })).connect(envelope(out, at, shape));
  source.start(at);
  source.stop(at + shape.seconds);
}

function whiteNoise(context) {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
    noises.set(context, buffer);
  }
  return noises.get(context);
}

// Noise through a band that sweeps between two frequencies: wind, traffic, a shaker.
export function hiss(out, at, from, to, shape) {
  const source = new AudioBufferSourceNode(out.context, { buffer: whiteNoise(out.context), loop: true });
  const band = new BiquadFilterNode(out.context, { type: "bandpass", Q: 1.2 });
  band.frequency.setValueAtTime(from, at);
  band.frequency.exponentialRampToValueAtTime(to, at + shape.seconds);
  source.connect(band).connect(envelope(out, at, shape));
  source.start(at);
  source.stop(at + shape.seconds);
}

export function marimba(out, at, note, level = 0.2) {
  tone(out, at, note, { seconds: 1.1, level });
  tone(out, at, note + 24, { seconds: 0.15, level: level / 5 });
}

export function bell(out, at, note, level = 0.12) {
  tone(out, at, note, { seconds: 2.4, level });
  tone(out, at, note + 19, { seconds: 0.8, level: level / 4 });
}

export const flute = (out, at, note, level = 0.16) =>
  tone(out, at, note, { type: "triangle", attack: 0.06, seconds: 1.6, level });

export const pluck = (out, at, note, level = 0.08) =>
  tone(out, at, note, { type: "sawtooth", cutoff: 1300, seconds: 0.6, level });

export const bass = (out, at, note) => tone(out, at, note, { type: "triangle", seconds: 1.3, level: 0.2 });

export const pad = (out, at, note) =>
  tone(out, at, note, { type: "triangle", cutoff: 900, attack: 1.2, seconds: 7, level: 0.05 });

export const drum = (out, at) => tone(out, at, 50, { to: 31, seconds: 0.3, level: 0.35 });

export function horn(out, at, level = 0.06) {
  for (const note of [65, 69]) tone(out, at, note, { type: "square", cutoff: 1100, attack: 0.08, seconds: 0.45, level });
}
