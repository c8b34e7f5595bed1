// A child who made a pilot here, and then comes with a card or signs in, keeps that pilot's progress.
import type { VNode } from 'preact';
import { sortedBy } from '../../core/lists';
import { isCopied } from '../../record/edits';
import { foldName } from '../../record/names';
import type { Student } from '../../record/student';
import { presenceOf } from '../../storage/school';
import { students } from '../../storage/students';
import { sharingText } from '../../text/sharing';
import { shellText } from '../../text/shell';
import { Avatar, nameOf } from '../../ui/Avatar';
import './code.css';

const MOST_OFFERED = 6;

type Child = Pick<Student, 'id' | 'name' | 'avatar'>;

/** Students whom children made themselves here, and who may be this child. Those with a like name come first. */
export function selfMade(child: Child, { onlyAlike }: { onlyAlike: boolean }): Student[] {
  const name = foldName(child.name);
  const isAlike = (other: Student): boolean =>
    foldName(other.name).startsWith(name) || name.startsWith(foldName(other.name));
  const made = students.value.filter(
    (other) =>
      !other.isListed &&
      !isCopied(other.edits.avatar) &&
      presenceOf.value(other) === 'local' &&
      other.id !== child.id &&
      (!onlyAlike || isAlike(other)),
  );
  return sortedBy(made, (other) => Number(!isAlike(other))).slice(0, MOST_OFFERED);
}

export function JoinOffers({
  pilots,
  onChoose,
}: {
  pilots: Student[];
  onChoose: (pilot: Student) => void;
}): VNode {
  const text = sharingText();
  return (
    <>
      {pilots.length > 0 && <p>{text.playedBefore}</p>}
      {pilots.map((pilot) => (
        <button
          type="button"
          class="button code-join"
          data-testid="join-student"
          onClick={() => onChoose(pilot)}
        >
          <Avatar avatar={pilot.avatar} />
          {text.alsoMe({ name: nameOf(pilot) })}
        </button>
      ))}
    </>
  );
}

interface QuestionProps {
  pilot: Student;
  child: Omit<Child, 'id'>;
  /** On the button that says no. */
  denial?: string;
  onYes: () => void;
  onNo: () => void;
}

export function JoinQuestion({
  pilot,
  child,
  denial = shellText().cancel,
  onYes,
  onNo,
}: QuestionProps): VNode {
  const text = sharingText();
  return (
    <div class="panel stack code-offer">
      <h2>{text.areBothYou({ first: nameOf(pilot), second: child.name })}</h2>
      <div class="row centred">
        <Avatar avatar={pilot.avatar} />
        <Avatar avatar={child.avatar} />
      </div>
      <button class="button primary big" onClick={onYes}>
        {text.bothAreMe}
      </button>
      <button class="button" onClick={onNo}>
        {denial}
      </button>
    </div>
  );
}
