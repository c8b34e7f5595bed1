import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../classroom/card';
import { sortedBy } from '../../core/lists';
import { requestLastingStorage } from '../../platform/install';
import { go } from '../../platform/route';
import { isCopied } from '../../record/edits';
import { cleanName, foldName, nameProblem, type NameProblem } from '../../record/names';
import type { Student } from '../../record/student';
import { effectOfCard, openCard, type CardEffect } from '../../storage/cards';
import { chooseStudent } from '../../storage/current';
import { device } from '../../storage/device';
import { students } from '../../storage/students';
import { sharingText } from '../../text/sharing';
import { shellText } from '../../text/shell';
import { Avatar, nameOf } from '../../ui/Avatar';
import { Fault } from '../../ui/Fault';
import { PinForm } from '../../ui/PinGate';

const MOST_OFFERED = 6;

/** Students whom children made themselves here, and who may be the card's child. Those with a like name come first. */
function selfMade({ student, isNewHere }: CardEffect): Student[] {
  const name = foldName(student.name);
  const isAlike = (other: Student): boolean =>
    foldName(other.name).startsWith(name) || name.startsWith(foldName(other.name));
  const made = students.value.filter(
    (other) =>
      !other.isListed &&
      !isCopied(other.edits.avatar) &&
      other.id !== student.id &&
      (isNewHere || isAlike(other)),
  );
  return sortedBy(made, (other) => Number(!isAlike(other))).slice(0, MOST_OFFERED);
}

export function CardOffer({ card }: { card: Card }): VNode {
  const text = sharingText();
  const [effect] = useState(() => effectOfCard(card));
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<NameProblem | null>(null);
  const [afterPin, setAfterPin] = useState<() => void>();
  const [joining, setJoining] = useState<Student>();
  const { student, bringsBack, settings } = effect;
  const hasName = student.isListed || student.ownName !== '';
  const others = selfMade(effect);

  function accept(joined?: Student): void {
    const name = hasName ? undefined : cleanName(typed) || joined?.name || '';
    const found = name === undefined ? null : nameProblem(name);
    setProblem(found);
    if (found) return;
    function open(): void {
      openCard(effect, name, joined?.id);
      chooseStudent(student.id);
      requestLastingStorage();
      go('/home', { replace: true });
    }
    const needsTeacher = bringsBack || settings === 'replace' || joined !== undefined;
    if (needsTeacher && device.peek().pin !== null) setAfterPin(() => open);
    else open();
  }

  if (afterPin)
    return (
      <>
        <p class="centred">
          {bringsBack ? text.bringsBack : settings === 'replace' ? text.newSettings : text.joins}
        </p>
        <PinForm onOpen={afterPin} />
      </>
    );

  if (joining)
    return (
      <div class="panel stack code-offer">
        <h2>{text.areBothYou({ first: nameOf(joining), second: hasName ? student.name : text.thisCard })}</h2>
        <div class="row centred">
          <Avatar avatar={joining.avatar} />
          <Avatar avatar={student.avatar} />
        </div>
        <button class="button primary big" onClick={() => accept(joining)}>
          {text.bothAreMe}
        </button>
        <button class="button" onClick={() => setJoining(undefined)}>
          {shellText().cancel}
        </button>
      </div>
    );

  return (
    <form class="panel stack code-offer" onSubmit={(event) => (event.preventDefault(), accept())}>
      <h2>{text.isThisYou}</h2>
      <Avatar avatar={student.avatar} />
      {hasName ? (
        <bdi class="code-name">{student.name}</bdi>
      ) : (
        <label class="field">
          {text.yourName}
          <input
            class="input"
            data-testid="student-name"
            dir="auto"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <Fault message={problem ? shellText().nameProblems[problem] : undefined} />
      {settings === 'giveWay' && <p class="soft">{text.settingsStay}</p>}
      <button class="button primary big" data-testid="save-student">
        {text.thatIsMe}
      </button>
      {others.length > 0 && <p>{text.playedBefore}</p>}
      {others.map((other) => (
        <button
          type="button"
          class="button code-join"
          data-testid="join-student"
          onClick={() => setJoining(other)}
        >
          <Avatar avatar={other.avatar} />
          {text.alsoMe({ name: nameOf(other) })}
        </button>
      ))}
      <a class="button quiet" href="#/code">
        {text.notMe}
      </a>
    </form>
  );
}
