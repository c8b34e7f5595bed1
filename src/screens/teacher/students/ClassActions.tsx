import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clipped, LONGEST_CLASS_NAME } from '../../../classroom/identity';
import { classAudience } from '../../../classroom/postings';
import { unique } from '../../../core/lists';
import type { Student } from '../../../record/student';
import { post, postings } from '../../../storage/postings';
import { deleteStudent } from '../../../storage/students';
import { shellText } from '../../../text/shell';
import { teacherText } from '../../../text/teacher';
import { Dialog } from '../../../ui/Dialog';
import { wantedClass } from '../classes';
import { Action, ConfirmOrCancel, RiskyAction } from '../controls/buttons';
import { Field } from '../controls/fields';
import { editAll } from './edit-all';

/** Withdraws a class's assignments, and returns their codes. */
function withdrawFrom(className: string): string[] {
  const audience = classAudience(className);
  const codes = postings
    .peek()
    .flatMap((one) => (className && one.audience === audience && !one.withdrawn ? one.code : []));
  codes.forEach((code) => post(audience, code, { withdrawn: true }));
  return codes;
}

export function ClassActions({ students }: { students: readonly Student[] }): VNode | null {
  const text = teacherText();
  const [className = '', ...otherClasses] = unique(students.map((student) => student.className));
  const [typed, setTyped] = useState<string>();
  const close = (): void => setTyped(undefined);
  const title = className ? text.renameClass : text.moveAll;
  const newName = clipped(typed ?? '', LONGEST_CLASS_NAME);

  function rename(): void {
    close();
    withdrawFrom(className).forEach((code) => post(classAudience(newName), code));
    editAll(students, { className: newName });
    wantedClass.value = newName;
  }

  function deleteClass(): void {
    withdrawFrom(className);
    batch(() => students.forEach(({ id }) => deleteStudent(id)));
  }

  if (otherClasses.length > 0) return null;
  return (
    <div class="row">
      <Action icon="grid" label={title} class="quiet" onPress={() => setTyped(className)} />
      {className && (
        <RiskyAction
          label={text.deleteClass}
          question={text.deleteTitle({ name: `${className} (${text.students({ count: students.length })})` })}
          warning={text.deleteWarning}
          onConfirm={deleteClass}
        />
      )}
      {typed !== undefined && (
        <Dialog title={title} onClose={close}>
          <Field
            label={shellText().classLabel}
            value={typed}
            maxLength={LONGEST_CLASS_NAME}
            onInput={setTyped}
          />
          <ConfirmOrCancel label={shellText().save} disabled={!newName} onCancel={close} onConfirm={rename} />
        </Dialog>
      )}
    </div>
  );
}
