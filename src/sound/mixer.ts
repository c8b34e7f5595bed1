import { effect, signal } from '@preact/signals';
import { current } from '../storage/current';
import { device } from '../storage/device';

interface Mixer {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly effects: GainNode;
}

/** Null until the first gesture, since browsers allow no sound before one. */
export const mixer = signal<Mixer | null>(null);

/** iOS mutes Web Audio on silent unless it counts as playback, which also stops other apps' music. */
function claimSpeakers(isAudible: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isAudible ? 'playback' : 'ambient';
}

function createMixer(): Mixer {
  const context = new AudioContext();
  // The limiter keeps any pile-up of sounds from clipping.
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = -10;
  limiter.knee.value = 4;
  limiter.ratio.value = 20;
  limiter.attack.value = 0.001;
  const master = context.createGain();
  master.gain.value = 0.8;
  limiter.connect(master).connect(context.destination);
  const [music, effects] = [context.createGain(), context.createGain()];
  music.connect(limiter);
  effects.connect(limiter);
  effect(() => {
    const level = device.value.muted ? 0 : 1;
    music.gain.value = level * current.value.musicVolume;
    effects.gain.value = level * current.value.effectsVolume;
    claimSpeakers(level * (current.value.musicVolume + current.value.effectsVolume) > 0);
  });
  return { context, music, effects };
}

/** Every gesture tries again, because iOS leaves the sound interrupted after a screen lock. */
function wake(): void {
  if (typeof AudioContext === 'undefined' || document.hidden) return;
  const { context } = (mixer.value ??= createMixer());
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

addEventListener('pointerup', wake, true);
addEventListener('keydown', wake, true);
document.addEventListener('visibilitychange', () => {
  const context = mixer.peek()?.context;
  if (context && document.hidden) context.suspend().catch(() => undefined);
  else if (context) wake();
});
// This file may be downloaded after the gesture that allows sound.
if (navigator.userActivation?.hasBeenActive) wake();
