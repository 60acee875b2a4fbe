/** Quiet sounds, made from sine waves as they are needed. */

import { preferences } from "./preferences";

/** When it starts and how long it rings, in seconds; its pitch, and where that slides, in hertz. */
type Note = readonly [start: number, length: number, pitch: number, slideTo?: number];

const SOUNDS = {
  tap: [[0, 0.05, 620]],
  place: [[0, 0.12, 260, 150]],
  take: [[0, 0.09, 380, 520]],
  reward: [
    [0, 0.2, 784],
    [0.09, 0.35, 1175],
  ],
  cat: [
    [0, 0.16, 620, 930],
    [0.13, 0.34, 930, 560],
  ],
  roll: [
    [0, 0.04, 420],
    [0.07, 0.04, 330],
    [0.16, 0.04, 470],
    [0.28, 0.07, 300],
  ],
  sail: [[0, 0.3, 240, 360]],
  gust: [[0, 0.4, 300, 760]],
  setback: [[0, 0.5, 260, 130]],
  chat: [[0, 0.12, 880, 990]],
  turn: [
    [0, 0.5, 659],
    [0.14, 0.7, 880],
  ],
  win: [
    [0, 0.4, 523],
    [0.13, 0.4, 659],
    [0.26, 0.4, 784],
    [0.42, 0.9, 1047],
  ],
  end: [
    [0, 0.5, 523],
    [0.2, 0.8, 392],
  ],
} satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.09;
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.008;

let audio: AudioContext | undefined;

/** Browsers start audio only from a tap or a key, and phones suspend it again at will. */
export function enableSounds(): void {
  const wake = () => {
    if (!preferences.sounds.peek() || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", wake, true);
  addEventListener("keydown", wake, true);
}

export function sound(name: SoundName, delayMs = 0): void {
  if (audio?.state !== "running" || !preferences.sounds.peek()) return;
  const notes: readonly Note[] = SOUNDS[name];
  for (const [start, length, pitch, slideTo = pitch] of notes) {
    const from = audio.currentTime + delayMs / 1000 + start;
    const wave = audio.createOscillator();
    wave.frequency.setValueAtTime(pitch, from);
    wave.frequency.exponentialRampToValueAtTime(slideTo, from + length);
    const level = audio.createGain();
    level.gain.setValueAtTime(SILENCE, from);
    level.gain.exponentialRampToValueAtTime(VOLUME, from + ATTACK_SECONDS);
    level.gain.exponentialRampToValueAtTime(SILENCE, from + length);
    wave.connect(level).connect(audio.destination);
    wave.start(from);
    wave.stop(from + length);
  }
}
