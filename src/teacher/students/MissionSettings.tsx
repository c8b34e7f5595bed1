import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Operation } from '../../arithmetic/modes';
import { toggled } from '../../core/lists';
import { range } from '../../core/numbers';
import { FAMILIES } from '../../learning/families';
import { ageOf, SCHOOL_YEARS } from '../../record/school-year';
import type { Student } from '../../record/student';
import { missionText } from '../../text/messages';
import { FamilyChooser } from '../../ui/FamilyChooser';
import { Maths } from '../../ui/Maths';
import { OneOf, SomeOf } from '../../ui/Options';
import { Toggle } from '../../ui/Toggle';
import { Action } from '../controls/buttons';

type Settings = Pick<Student, 'schoolYear' | 'tableOrder' | 'families' | 'support' | 'placeAgainAt'>;

interface Props {
  /** Undefined where the students differ. */
  schoolYear: Settings['schoolYear'] | undefined;
  tableOrder: Settings['tableOrder'] | undefined;
  families: Settings['families'] | undefined;
  support: Settings['support'] | undefined;
  /** Those that all the students may be asked. */
  operations: readonly Operation[];
  onChange: (changes: Partial<Settings>) => void;
}

const TABLES = range(2, 12);

/** Where missions start, and which way they go. */
export function MissionSettings({
  schoolYear,
  tableOrder = [],
  families,
  support,
  operations,
  onChange,
}: Props): VNode {
  const text = missionText().teacher;
  const [isPlacingAgain, setIsPlacingAgain] = useState(false);

  function placeAgain(): void {
    onChange({ placeAgainAt: Date.now() });
    setIsPlacingAgain(true);
  }

  return (
    <>
      <OneOf
        legend={text.schoolYear}
        value={schoolYear}
        options={[
          { value: null, label: text.notSet },
          ...SCHOOL_YEARS.map((year) => ({
            value: year,
            label: text.age({ age: ageOf(year) }),
            detail: text.year({ year }),
          })),
        ]}
        onChoose={(year) => onChange({ schoolYear: year })}
      />
      <Toggle
        label={text.support}
        detail={text.supportNote}
        checked={support === true}
        onChange={(isOn) => onChange({ support: isOn })}
      />
      <FamilyChooser
        legend={text.keepTo}
        offered={FAMILIES.filter(({ operation }) => operations.includes(operation))}
        chosen={families ?? []}
        whenNone={families ? text.keptToNone : text.keptDiffers}
        onChange={(ids) => onChange({ families: [...ids].sort() })}
      />
      <SomeOf
        legend={text.tableOrder}
        class="teacher-short-options"
        values={tableOrder}
        options={TABLES.map((table) => ({
          value: table,
          label: <Maths>× {table}</Maths>,
          detail: tableOrder.includes(table)
            ? text.place({ place: tableOrder.indexOf(table) + 1 })
            : undefined,
        }))}
        onChoose={(table) => onChange({ tableOrder: toggled(tableOrder, table) })}
      />
      <p class="soft teacher-small">{text.tableOrderNote}</p>
      <div class="row">
        <Action icon="turnLeft" label={text.placeAgain} testId="place-again" onPress={placeAgain} />
        <p class="soft teacher-small" role="status">
          {isPlacingAgain ? text.placingAgain : text.placeAgainNote}
        </p>
      </div>
    </>
  );
}
