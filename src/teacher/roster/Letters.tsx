import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { joinDetails } from '../../text/details';
import { rosterText } from '../../text/messages';
import { Select } from '../controls/fields';
import { openRoster, type RosterImport } from './open-roster';

/** The file's first names in each encoding, where its encoding is a guess. */
export function Letters({ file, letters, isReread }: RosterImport): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  // Each choice opens a new preview, and the arrow keys must be able to go on from it.
  useEffect(() => (isReread ? box.current?.querySelector('select')?.focus() : undefined), []);
  if (!file || !letters?.samples.length) return null;
  return (
    <div ref={box} class="roster-questions" data-testid="roster-letters" data-value={letters.encoding}>
      <Select
        label={rosterText().encoding}
        value={letters.encoding}
        options={letters.samples.map(([encoding, sample]) => [encoding, joinDetails([sample, encoding])])}
        onChoose={(encoding) => openRoster(file, encoding)}
      />
    </div>
  );
}
