import { computed, effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { current } from '../storage/current';
import { device } from '../storage/device';
import { mixer } from './mixer';
import { stepSeconds, tonesAt } from './score';
import { SONGS, type Song, type SongName } from './songs';
import { playTone } from './synth';

const SCHEDULE_EVERY_MS = 400;
const LOOK_AHEAD_SECONDS = 1;

const wanted = signal<Song | null>(null);
const audible = computed(() => (device.value.muted || current.value.musicVolume === 0 ? null : wanted.value));

function startSong(song: Song, destination: AudioNode): () => void {
  const { context } = destination;
  const output = context.createGain();
  output.connect(destination);
  let step = 0;
  let time = 0;
  function schedule(): void {
    // After a stall, go on from now rather than play the missed notes at once.
    time = Math.max(time, context.currentTime + 0.05);
    for (; time < context.currentTime + LOOK_AHEAD_SECONDS; time += stepSeconds(song), step++) {
      for (const tone of tonesAt(song, step)) playTone(output, tone, time);
    }
  }
  schedule();
  const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, context.currentTime, 0.08);
    setTimeout(() => output.disconnect(), 600);
  };
}

effect(() => (mixer.value && audible.value ? startSong(audible.value, mixer.value.music) : undefined));

/** Plays a song for as long as the component is shown. One that few screens need is passed whole. */
export function useMusic(choice: SongName | Song | null): void {
  const song = typeof choice === 'string' ? SONGS[choice] : choice;
  useEffect(() => {
    wanted.value = song;
    return () => {
      if (wanted.peek() === song) wanted.value = null;
    };
  }, [song]);
}
