import type { VNode } from 'preact';
import { teacherText } from '../../../text/teacher';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import { StudentLink } from '../figures';
import { PrintButtons } from '../print/PrintButtons';
import { PasteNames } from '../roster/PasteNames';
import type { Pupil } from '../use-pupils';
import { ClassActions } from './ClassActions';
import { SettingsForm } from './SettingsForm';

export function Students({ pupils }: { pupils: readonly Pupil[] }): VNode {
  const text = teacherText();
  const students = pupils.map(({ student }) => student);
  const [shown, more] = usePaging(students);
  if (pupils.length === 0) return <PasteNames />;
  return (
    <div class="teacher-columns">
      <div class="stack">
        <Section title={text.students({ count: students.length })}>
          <div class="teacher-names">
            {shown.map((student) => (
              <StudentLink key={student.id} student={student} />
            ))}
          </div>
          {more}
          <ClassActions students={students} />
        </Section>
        <PasteNames />
      </div>
      <div class="stack">
        <Section title={text.print}>
          <p class="soft">{text.printHow}</p>
          <PrintButtons pupils={pupils} />
        </Section>
        <Section
          title={students.length === 1 ? text.settings : text.settingsForAll({ count: students.length })}
        >
          <SettingsForm students={students} />
        </Section>
      </div>
    </div>
  );
}
