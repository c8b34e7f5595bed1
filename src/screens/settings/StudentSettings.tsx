import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../../platform/route';
import type { Student } from '../../record/student';
import { chooseStudent, GUEST_ID } from '../../storage/current';
import { presenceOf } from '../../storage/school';
import { deleteStudent, updateStudent } from '../../storage/student-edits';
import { settingsText } from '../../text/settings';
import { shellText } from '../../text/shell';
import { signInText } from '../../text/sign-in';
import { nameOf } from '../../ui/Avatar';
import { Dialog } from '../../ui/Dialog';
import { StudentForm } from '../picker/StudentForm';

export function StudentSettings({ student }: { student: Student }): VNode {
  const text = settingsText();
  const [open, setOpen] = useState<'rename' | 'delete' | null>(null);
  const presence = presenceOf.value(student);
  const close = (): void => setOpen(null);

  function remove(): void {
    chooseStudent(GUEST_ID);
    deleteStudent(student);
    go('/');
  }

  return (
    <div class="dialog-buttons">
      <button class="button" onClick={() => setOpen('rename')}>
        {text.rename}
      </button>
      {presence !== 'managed' && (
        <button class="button" onClick={() => setOpen('delete')}>
          {text.delete}
        </button>
      )}
      {open === 'rename' && (
        <StudentForm
          title={text.rename}
          initial={student}
          onClose={close}
          onSave={({ name, avatar }) => {
            updateStudent(student.id, student.isListed ? { avatar } : { ownName: name, avatar });
            close();
          }}
        />
      )}
      {open === 'delete' && (
        <Dialog title={text.deleteTitle({ name: nameOf(student) })} onClose={close}>
          <p>{presence === 'home' ? signInText().leavesHome : text.deleteBody}</p>
          <div class="dialog-buttons">
            <button class="button" data-autofocus onClick={close}>
              {shellText().cancel}
            </button>
            <button class="button danger" onClick={remove}>
              {text.delete}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
