import type { VNode } from 'preact';
import { shipLayers } from '../../art/voyage/parts';
import { playEffect } from '../../sound/effects';
import { runText, voyageText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import { ENTRIES } from '../../voyage/log';
import { fittedParts, partsOf } from '../../voyage/parts';
import { SLOTS, type Part } from '../../voyage/prizes';
import { Figure } from './Figure';
import { prizeDetail, prizeName } from './names';
import { PartWay } from './PartWay';
import { ShotPicture } from './ShotPicture';
import { keep, type Voyage } from './use-voyage';

/** The student's parts, slot by slot. Pressing one fits it, or takes it off. */
export function Workshop(voyage: Voyage): VNode {
  const { student, log } = voyage;
  const text = voyageText();
  const [owned, fitted] = [partsOf(log), fittedParts(log)];

  function toggle(part: Part): void {
    playEffect('bloop');
    keep(student, ENTRIES.fitted(part.slot, fitted.includes(part) ? null : part.id));
  }

  return (
    <section class="panel stack workshop">
      <h2>{text.workshop}</h2>
      <div class="row">
        <ShotPicture parts={fitted} paint={student.paint} />
        <PartWay {...voyage} />
      </div>
      {SLOTS.filter((slot) => owned.some((part) => part.slot === slot)).map((slot) => (
        <div role="group" aria-label={runText().shots[slot]}>
          <p class="soft" aria-hidden="true">
            {runText().shots[slot]}
          </p>
          {owned
            .filter((part) => part.slot === slot)
            .map((part) => (
              <button
                class="button"
                data-testid="part"
                data-value={part.id}
                aria-pressed={fitted.includes(part)}
                onClick={() => toggle(part)}
              >
                <Figure layers={shipLayers(student, [part])} />
                {prizeName(part)} <span class="visually-hidden">{prizeDetail(part)}</span>
                {fitted.includes(part) && <Icon name="tick" />}
              </button>
            ))}
        </div>
      ))}
    </section>
  );
}
