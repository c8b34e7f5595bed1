import { device } from '../storage/device';
import { mixer } from './mixer';
import { pitchOf, playTone, type Tone } from './synth';

const run = (notes: readonly number[], gap: number, seconds: number, volume: number): Tone[] =>
  notes.map((note, index) => ({ wave: 'triangle', pitch: pitchOf(note), at: index * gap, seconds, volume }));

const EFFECTS = {
  tick: [{ wave: 'triangle', pitch: 660, slideTo: 520, seconds: 0.07, volume: 0.18 }],
  shoot: [{ wave: 'square', pitch: 1150, slideTo: 240, seconds: 0.2, volume: 0.1 }],
  pop: [
    { wave: 'noise', pitch: 1800, slideTo: 300, seconds: 0.22, volume: 0.4 },
    { wave: 'sine', pitch: 420, slideTo: 110, seconds: 0.16, volume: 0.3 },
  ],
  right: run([72, 76, 79, 84], 0.055, 0.3, 0.28),
  bloop: [
    { wave: 'sine', pitch: 260, slideTo: 900, seconds: 0.18, volume: 0.55 },
    { wave: 'sine', pitch: 520, slideTo: 1300, at: 0.09, seconds: 0.2, volume: 0.3 },
  ],
  // Low and soft: a miss is met kindly.
  buzz: [
    { wave: 'sawtooth', pitch: 130, slideTo: 98, seconds: 0.5, volume: 0.16, attack: 0.03 },
    { wave: 'triangle', pitch: 137, slideTo: 101, seconds: 0.5, volume: 0.25, attack: 0.03 },
  ],
  dive: [{ wave: 'sine', pitch: 1300, slideTo: 420, seconds: 0.8, volume: 0.16, attack: 0.1 }],
  crash: [
    { wave: 'noise', pitch: 500, slideTo: 80, seconds: 0.6, volume: 0.6 },
    { wave: 'sine', pitch: 120, slideTo: 40, seconds: 0.5, volume: 0.45 },
  ],
  warning: run([69, 65, 69, 65], 0.16, 0.2, 0.2).map((tone) => ({ ...tone, at: (tone.at ?? 0) + 0.5 })),
  charge: [{ wave: 'triangle', pitch: 140, slideTo: 620, seconds: 0.85, volume: 0.14, attack: 0.65 }],
  cannon: [
    { wave: 'sawtooth', pitch: 900, slideTo: 60, seconds: 0.45, volume: 0.16 },
    { wave: 'noise', pitch: 900, slideTo: 120, seconds: 0.35, volume: 0.45 },
    { wave: 'sine', pitch: 150, slideTo: 45, seconds: 0.35, volume: 0.4 },
  ],
  stars: run([84, 88, 91, 96, 91, 96, 100], 0.07, 0.4, 0.14),
  fanfare: [...run([67, 72, 76, 79, 76, 79, 84], 0.11, 0.45, 0.24), ...run([48, 55, 60], 0.33, 0.7, 0.25)],
  over: run([67, 64, 62, 60], 0.22, 0.6, 0.22),
} satisfies Record<string, readonly Tone[]>;

export type EffectName = keyof typeof EFFECTS;

export function playTones(tones: readonly Tone[]): void {
  const output = mixer.peek();
  if (!output || device.peek().muted) return;
  for (const tone of tones) playTone(output.effects, tone, output.context.currentTime);
}

export const playEffect = (name: EffectName): void => playTones(EFFECTS[name]);
