import type { GuardianName } from '../voyage/cast';
import type { Song } from './songs';
import { pitchOf, type Tone } from './synth';

export const GUARDIAN_SONGS: Record<GuardianName, Song> = {
  // A sideways tango.
  crab: {
    beatsPerMinute: 126,
    lead: 'triangle',
    melody: [
      'D5 . . A4 D5 . F5 .',
      'E5 F5 E5 C#5 A4 - . .',
      'E5 . . A4 E5 . G5 .',
      'F5 G5 F5 E5 D5 - . .',
      'A#5 . . G5 A#5 . D6 .',
      'A5 G#5 A5 F5 D5 - . .',
      'E5 F5 G5 A5 A#5 A5 G5 E5',
      'D5 . A4 . D5 . . .',
    ],
    chords: 'D3m A2 A2 D3m G2m D3m A2 D3m',
    drums: 'k..sk.s.',
    bass: '0..23.2.',
  },
  // Rippling, over a disco beat.
  jelly: {
    beatsPerMinute: 118,
    lead: 'sine',
    melody: [
      'E5 G5 B5 E6 B5 G5 F#5 G5',
      'E5 G5 C6 E6 - - C6 .',
      'E5 A5 C6 E6 C6 A5 G5 A5',
      'F#5 B5 D#6 F#6 - - . .',
      'G6 - E6 - B5 - E6 .',
      'G6 - E6 - C6 - E6 .',
      'C6 B5 A5 C6 E6 - C6 A5',
      'B5 - D#6 - B5 - . .',
    ],
    chords: 'E2m C3 A2m B2 E2m C3 A2m B2',
    drums: 'khshkhsh',
    bass: '03030303',
  },
  robot: {
    beatsPerMinute: 138,
    lead: 'square',
    melody: [
      'C4 . C4 . D#4 . C4 G4',
      '. . F#4 . F4 . D#4 .',
      'C4 . C4 . D#4 . G#4 .',
      'G4 . D4 . B3 . . .',
      'F4 . F4 . G#4 . F4 C5',
      '. . G4 . D#4 . C4 .',
      'G#4 . G4 . F4 . D#4 .',
      'D4 . G4 . G3 . . .',
    ],
    chords: 'C3m C3m G#2 G2 F2m C3m G#2 G2',
    drums: 'k.skk.s.',
    bass: '00.000.3',
  },
  // A gallop.
  dragon: {
    beatsPerMinute: 148,
    lead: 'sawtooth',
    melody: [
      'G4 - - D4 G4 A4 A#4 -',
      'G4 - - - D#4 - . .',
      'F4 - - C4 F4 G4 A4 -',
      'F#4 - - - D4 - . .',
      'D5 - - A#4 G4 A#4 D5 -',
      'D#5 - - - C5 - G4 -',
      'A#4 - G4 - D#4 - G4 -',
      'A4 - F#4 - D4 - . .',
    ],
    chords: 'G2m D#2 F2 D3 G2m C3m D#2 D3',
    drums: 'k.kks.kk',
    bass: '0.000.02',
  },
  // A sea shanty.
  kraken: {
    beatsPerMinute: 122,
    lead: 'triangle',
    melody: [
      'F#5 - B4 C#5 D5 - B4 .',
      'E5 - A4 B4 C#5 - A4 .',
      'D5 E5 F#5 G5 B5 - G5 .',
      'F#5 - C#5 - A#4 - . .',
      'B5 - F#5 - D5 E5 F#5 .',
      'G5 - E5 - B4 C#5 E5 .',
      'F#5 G5 F#5 E5 C#5 - A#4 -',
      'B4 - F#4 - B4 - . .',
    ],
    chords: 'B2m A2 G2 F#2 B2m E2m F#2 B2m',
    drums: 'k.s.kks.',
    bass: '0.2.0.2.',
  },
  // Icy bells, and no hurry.
  comet: {
    beatsPerMinute: 104,
    lead: 'sine',
    melody: [
      'C#6 . A5 . F#5 . A5 C#6',
      'D6 - - A5 F#5 - . .',
      'B5 . F#5 . D5 . F#5 B5',
      'C#6 - - G#5 F5 - . .',
      'F#6 - C#6 - A5 - C#6 .',
      'E6 - C#6 - A5 - E5 .',
      'F#5 A5 D6 F#6 - - D6 .',
      'F6 - C#6 - G#5 - . .',
    ],
    chords: 'F#2m D3 B2m C#3 F#2m A2 D3 C#3',
    drums: 'k.hhs.h.',
    bass: '0..20.3.',
  },
};

export const ROAR: readonly Tone[] = [
  { wave: 'noise', pitch: 160, slideTo: 700, seconds: 1.5, volume: 0.4, attack: 0.8 },
  ...[0, 1, 2].map((beat): Tone => ({
    wave: 'sawtooth',
    pitch: 150 - 18 * beat,
    slideTo: 80,
    at: 1.45 + 0.28 * beat,
    seconds: 0.3,
    volume: 0.2,
  })),
];

/** Blasts, and then a tune for a new friend. */
export const TUMBLE: readonly Tone[] = [
  ...[0, 1, 2, 3, 4, 5].map((beat): Tone => ({
    wave: 'noise',
    pitch: 900 - 110 * beat,
    slideTo: 70,
    at: 0.36 * beat,
    seconds: 0.45,
    volume: 0.5,
  })),
  ...[72, 76, 79, 84, 88, 91, 96].map((note, beat): Tone => ({
    wave: 'triangle',
    pitch: pitchOf(note),
    at: 2.45 + 0.1 * beat,
    seconds: 0.6,
    volume: 0.22,
  })),
];
