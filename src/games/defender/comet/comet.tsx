import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { playEffect, playTones } from '../../../sound/effects';
import { GUARDIAN_SONGS, ROAR, TUMBLE } from '../../../sound/guardians';
import { announce } from '../../../stage/announcer';
import { GuardianBar } from '../../../stage/screens/GuardianBar';
import { guardiansText } from '../../../text/guardians';
import type { Attacker } from '../match';
import { cometTutor, hearComet, LAYERS, newComet, PAUSES, stepComet, type Comet } from '../rules/comet';
import { createCometView } from './view';

function newsOf({ latest, left }: Comet): string {
  const text = guardiansText();
  const name = text.names.comet;
  return {
    arrived: text.arrives({ name }),
    peeled: text.peeled({ left: left ?? 1 }),
    layerOff: text.layerOff,
    beaten: text.beaten({ name }),
    missed: '',
    regrown: text.regrown,
  }[latest];
}

function Overlay({ comet }: { comet: Comet }): VNode {
  const isGrand = comet.latest === 'beaten' || (comet.latest === 'arrived' && comet.trail.length === 0);
  const caption = isGrand ? newsOf(comet) : comet.trail.length > 1 && comet.trail.join(' → ');
  return (
    <>
      <GuardianBar name="comet" left={comet.layers} full={LAYERS} />
      {caption && (
        <p class={`field-message guardian-caption ${isGrand ? 'grand low' : 'corner'}`} aria-hidden="true">
          {caption}
        </p>
      )}
    </>
  );
}

export function createComet(sides: readonly number[]): Attacker {
  const comet = newComet(sides);
  const shown = signal({ ...comet });
  return {
    song: GUARDIAN_SONGS.comet,
    tutor: (tutor) => cometTutor(comet, tutor),
    holdsStep: () => stepComet(comet),
    hear(event) {
      hearComet(comet, event);
      if (event.type === 'fired' || event.type === 'caught') shown.value = { ...comet };
    },
    comment(event) {
      if (event.type !== 'caught') return;
      announce(newsOf(comet));
      if (comet.latest === 'layerOff') playEffect('crash');
      if (comet.latest === 'beaten') playTones(TUMBLE);
    },
    createView(surface, game, particles) {
      if (comet.latest === 'arrived' && comet.pause > PAUSES.arrived / 2) {
        playTones(ROAR);
        announce(newsOf(comet));
      }
      return createCometView(surface, game, comet, particles);
    },
    Overlay: () => <Overlay comet={shown.value} />,
  };
}
