import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { device, updateDevice } from '../../storage/device';
import { pinText } from '../../text/pin';
import { shellText } from '../../text/shell';
import { teacherText } from '../../text/teacher';
import { transfersText } from '../../text/transfers';
import { Fault } from '../../ui/Fault';
import { shownClass } from './classes';
import { Action } from './controls/buttons';
import { Field } from './controls/fields';
import { Section } from './controls/Section';
import { dateText } from './figures';
import { exportAnswers, exportBackup, exportSummary } from './transfers/exports';
import type { Standing } from './use-standings';

function PinSettings(): VNode {
  const text = teacherText();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();

  function setPin(): void {
    const pin = typed.trim();
    if (!/^\d{4,8}$/.test(pin)) return setFault(text.badPin);
    updateDevice({ pin });
    setTyped('');
    setFault(undefined);
  }

  return (
    <Section title={text.pin}>
      <p class="soft">{text.pinHow}</p>
      {device.value.pin === null ? (
        <div class="teacher-fields">
          <Field label={text.newPin} type="numeric" value={typed} onInput={setTyped} onEnter={setPin} />
          <Action icon="lock" label={text.setPin} onPress={setPin} />
        </div>
      ) : (
        <div class="teacher-fields">
          <p role="status">{text.pinIsSet}</p>
          <Action icon="key" label={pinText().remove} onPress={() => updateDevice({ pin: null })} />
        </div>
      )}
      <Fault message={fault} />
    </Section>
  );
}

export function DataSection({ standings }: { standings: readonly Standing[] }): VNode {
  const text = transfersText();
  const { lastBackupAt } = device.value;
  const students = standings.map(({ student }) => student);
  const scope = shownClass.value;
  return (
    <div class="teacher-columns">
      <div class="stack">
        <Section title={text.backups}>
          <p>
            {lastBackupAt === null ? text.neverBackedUp : text.lastBackup({ date: dateText(lastBackupAt) })}
          </p>
          <p class="soft">{text.backupHow}</p>
          {scope && (
            <Action icon="download" label={text.backUpClass} onPress={() => exportBackup(students, scope)} />
          )}
        </Section>
        <Section title={text.spreadsheets}>
          <p class="soft">{text.spreadsheetsHow}</p>
          <div class="dialog-buttons">
            <Action icon="grid" label={text.summaryCsv} onPress={() => exportSummary(standings, scope)} />
            <Action icon="grid" label={text.answersCsv} onPress={() => exportAnswers(students, scope)} />
          </div>
        </Section>
      </div>
      <div class="stack">
        <PinSettings />
        <a class="button quiet" href="#/privacy">
          {shellText().privacy}
        </a>
      </div>
    </div>
  );
}
