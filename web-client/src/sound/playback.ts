/** Plays sounds through Web Audio. */
import { preferences } from "../preferences/preferences";
import type { Note, Sound } from "./sounds";

const LOUDNESS = 0.6;
const SILENT = 0.001;
/** A sound starts `SPACING` seconds after the previous one. It is dropped if that is over `MAX_DELAY` seconds away. */
const SPACING = 0.3;
const MAX_DELAY = 0.7;

let audio: AudioContext | undefined;
let noiseBuffer: AudioBuffer | undefined;
let freeAt = 0;

/** Browsers let sound begin only within a tap or a key press, and phones suspend it again when locked. */
function resumeAudio() {
  if (!preferences().sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function unlockAudioOnInput() {
  for (const gesture of ["click", "keydown"]) window.addEventListener(gesture, resumeAudio);
}

function noise(context: AudioContext): AudioBufferSourceNode {
  if (!noiseBuffer) {
    noiseBuffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noiseBuffer.getChannelData(0).set(Float32Array.from({ length: noiseBuffer.length }, () => 2 * Math.random() - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true });
}

function playNote(context: AudioContext, from: number, { at, length, pitch, to = pitch, wave, volume }: Note) {
  const [start, end] = [from + at, from + at + length];
  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * LOUDNESS, start + 0.005)
    .exponentialRampToValueAtTime(SILENT, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Plays a sound after those already queued. An `urgent` sound is never dropped. */
export function playSound(sound: Sound, { urgent = false } = {}) {
  if (!preferences().sound || audio?.state !== "running") return;
  const start = Math.max(audio.currentTime, freeAt);
  if (!urgent && start > audio.currentTime + MAX_DELAY) return;
  freeAt = urgent ? Math.min(start + SPACING, audio.currentTime + 2 * MAX_DELAY) : start + SPACING;
  for (const note of sound) playNote(audio, start, note);
}
