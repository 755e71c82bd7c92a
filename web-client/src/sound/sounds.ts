/** Sounds, written as notes for `playback.ts`. A variant writes its own in the same way. */

export interface Note {
  /** Seconds from the start of the sound. */
  at: number;
  length: number;
  /** The frequency in hertz. For noise, it is the centre of a band-pass filter. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  wave: OscillatorType | "noise";
  volume: number;
}

export type Sound = readonly Note[];

/** Notes one after another, in semitones above concert A. */
export function tune(
  semitones: number[],
  step: number,
  length: number,
  wave: Note["wave"] = "triangle",
  volume = 0.3,
): Note[] {
  return semitones.map((tone, index) => ({ at: index * step, length, pitch: 440 * 2 ** (tone / 12), wave, volume }));
}

/** The sound of wood knocking on wood. */
export function knock(at: number, pitch: number): Note[] {
  return [
    { at, length: 0.1, pitch, to: pitch / 2, wave: "sine", volume: 0.5 },
    { at, length: 0.035, pitch: pitch * 6, wave: "noise", volume: 0.45 },
  ];
}

export const SOUNDS = {
  turn: tune([3, 10, 15], 0.11, 0.55, "sine", 0.35),
  dice: [0, 0.06, 0.14, 0.19, 0.29, 0.42].map(
    (at, index): Note => ({ at, length: 0.045, pitch: index % 2 ? 1700 : 2500, wave: "noise", volume: 0.9 - at }),
  ),
  cards: [0, 0.1].map((at): Note => ({ at, length: 0.11, pitch: 2600, to: 6000, wave: "noise", volume: 0.35 })),
  road: knock(0, 340),
  build: [...knock(0, 250), ...knock(0.13, 250), ...knock(0.26, 330)],
  offer: tune([10, 7], 0.12, 0.25, "sine", 0.22),
  trade: tune([19, 24], 0.08, 0.35, "triangle", 0.18),
  magic: tune([3, 7, 10, 14, 19], 0.05, 0.3, "sine", 0.18),
  award: tune([-2, 3, 7, 10], 0.09, 0.4),
  danger: tune([-19, -20, -25], 0.17, 0.35, "sawtooth", 0.1),
  crash: [
    { at: 0, length: 0.7, pitch: 700, to: 90, wave: "noise", volume: 1 },
    { at: 0, length: 0.5, pitch: 110, to: 40, wave: "sine", volume: 0.5 },
  ],
  win: tune([3, 7, 10, 15, 10, 15, 19], 0.14, 0.6),
  lose: tune([3, 1, -2, -5], 0.22, 0.6, "triangle", 0.22),
} satisfies Record<string, Sound>;
