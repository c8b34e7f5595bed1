import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { CREATURE_COUNT } from '../../record/options';
import { cleanName, freeAvatar, looksAlike, nameProblem } from '../../record/names';
import type { Profile, Student } from '../../record/student';
import { students } from '../../storage/page';
import { pilotText, shellText } from '../../text/messages';
import { Avatar } from '../../ui/Avatar';
import { Dialog } from '../../ui/Dialog';
import { Fault } from '../../ui/Fault';
import { OneOf } from '../../ui/Options';
import './student-form.css';

type Identity = Pick<Profile, 'name' | 'avatar'>;

interface Props {
  title: string;
  /** The student to change, unless it is a new one. */
  initial?: Student;
  onSave: (identity: Identity) => void;
  onClose: () => void;
}

export function StudentForm({ title, initial, onSave, onClose }: Props): VNode {
  const text = shellText();
  const [name, setName] = useState(initial?.name ?? '');
  const others = students.value.filter(({ id }) => id !== initial?.id);
  const [suggested] = useState(() => initial?.avatar ?? freeAvatar('', others));
  const [picked, setAvatar] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const isTaken = (avatar: number): boolean =>
    others.some((other) => looksAlike(other, { name, familyName: initial?.familyName ?? '', avatar }));
  // Until the child picks an avatar, the form suggests one that no namesake has.
  const avatar = picked ?? (isTaken(suggested) ? freeAvatar(name, others) : suggested);
  const problemId = useId();
  const field = useRef<HTMLInputElement>(null);
  const creature = avatar % CREATURE_COUNT;

  function pick(chosen: number): void {
    setAvatar(chosen);
    if (!nameProblem(cleanName(name))) setProblem(undefined);
  }

  function save(): void {
    const cleaned = cleanName(name);
    const found = nameProblem(cleaned);
    if (found) {
      setProblem(text.nameProblems[found]);
      // The cursor and a phone's keyboard show what is wanted to a child who cannot read why.
      field.current?.focus();
    } else if (picked !== undefined && isTaken(picked)) setProblem(pilotText().lookalike);
    else onSave({ name: cleaned, avatar });
  }

  const pictures = (names: readonly string[], avatarAt: (index: number) => number) =>
    names.map((label, index) => ({
      value: avatarAt(index),
      label: (
        <>
          <Avatar avatar={avatarAt(index)} />
          <span class="visually-hidden">{label}</span>
        </>
      ),
    }));

  return (
    <Dialog title={title} onClose={onClose} class="student-form">
      <label class="field">
        {text.name}
        <input
          ref={field}
          class="input"
          data-testid="student-name"
          data-autofocus
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          value={name}
          readOnly={initial?.isListed}
          aria-invalid={problem !== undefined}
          aria-describedby={problem ? problemId : undefined}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setProblem(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing) return;
            event.preventDefault();
            save();
          }}
        />
      </label>
      {initial?.isListed && <p class="soft">{pilotText().nameIsTeachers}</p>}
      <Fault id={problemId} message={problem} />
      <OneOf
        legend={pilotText().pickAvatar}
        class="creatures"
        value={avatar}
        options={pictures(pilotText().creatures, (index) => avatar - creature + index)}
        onChoose={pick}
      />
      <OneOf
        legend={pilotText().pickLook}
        value={avatar}
        options={pictures(pilotText().looks, (index) => creature + index * CREATURE_COUNT)}
        onChoose={pick}
      />
      <div class="dialog-buttons">
        <button class="button" onClick={onClose}>
          {text.cancel}
        </button>
        <button class="button primary" data-testid="save-student" onClick={save}>
          {text.save}
        </button>
      </div>
    </Dialog>
  );
}
