import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../classroom/codes/card';
import { requestLastingStorage } from '../../platform/install';
import { go } from '../../platform/route';
import { cleanName, nameProblem, type NameProblem } from '../../record/names';
import type { Student } from '../../record/student';
import { effectOfCard, openCard } from '../../storage/cards';
import { chooseStudent } from '../../storage/current';
import { addCameByCard, device } from '../../storage/device';
import { homes } from '../../storage/page';
import { joinStudent } from '../../storage/student-edits';
import { sharingText, shellText } from '../../text/messages';
import { Avatar } from '../../ui/Avatar';
import { Fault } from '../../ui/Fault';
import { PinForm } from '../../ui/PinGate';
import { JoinOffers, JoinQuestion, selfMade } from './joining';
import { useLettersLanguage } from './use-letters-language';

export function CardOffer({ card }: { card: Card }): VNode {
  const text = sharingText();
  const [effect] = useState(() => effectOfCard(homes.own, card));
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<NameProblem | null>(null);
  const [afterPin, setAfterPin] = useState<() => void>();
  const [joining, setJoining] = useState<Student>();
  const { student, bringsBack, settings } = effect;
  const hasName = student.isListed || student.ownName !== '';
  const others = selfMade(student, { onlyAlike: !effect.isNewHere });
  useLettersLanguage();

  function accept(joined?: Student): void {
    const name = hasName ? undefined : cleanName(typed) || joined?.name || '';
    const found = name === undefined ? null : nameProblem(name);
    setProblem(found);
    if (found) return;
    function open(): void {
      if (effect.isNewHere) addCameByCard([student.id]);
      openCard(homes.own, effect, name);
      if (joined) joinStudent(homes.own, joined.id, student.id);
      chooseStudent(student.id);
      requestLastingStorage();
      go('/home', { replace: true });
    }
    // A join has asked for the PIN already.
    const needsTeacher = !joined && (bringsBack || settings === 'replace');
    if (needsTeacher && device.peek().pin !== null) setAfterPin(() => open);
    else open();
  }

  if (afterPin)
    return (
      <>
        <p class="centred">{bringsBack ? text.bringsBack : text.newSettings}</p>
        <PinForm onOpen={afterPin} />
      </>
    );

  if (joining)
    return (
      <JoinQuestion
        ownStudent={joining}
        child={{ name: hasName ? student.name : text.thisCard, avatar: student.avatar }}
        onYes={() => accept(joining)}
        onNo={() => setJoining(undefined)}
      />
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
      <JoinOffers ownStudents={others} onChoose={setJoining} />
      <a class="button quiet" href="#/code">
        {text.notMe}
      </a>
    </form>
  );
}
