import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changedSettings, studentOfCard, type Card } from '../../classroom/card';
import { requestLastingStorage } from '../../platform/install';
import { go } from '../../platform/route';
import { cleanName, nameProblem, type NameProblem } from '../../record/names';
import { admitStudents } from '../../storage/bulk';
import { chooseStudent } from '../../storage/current';
import { saveStudent, students } from '../../storage/students';
import { sharingText } from '../../text/sharing';
import { shellText } from '../../text/shell';
import { Avatar } from '../../ui/Avatar';
import { Fault } from '../../ui/Fault';
import { PinGate } from '../../ui/PinGate';

export function CardOffer({ card }: { card: Card }): VNode {
  const text = sharingText();
  const [existing] = useState(students.peek().find(({ id }) => id === card.id));
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<NameProblem | null>(null);
  const knownName = (existing ?? card.identity)?.name;

  async function accept(event: Event): Promise<void> {
    event.preventDefault();
    const name = knownName ?? cleanName(typed);
    setProblem(nameProblem(name));
    if (nameProblem(name)) return;
    const student = studentOfCard(card, existing, name);
    // Where storage fails, the child still plays, and the save is tried again.
    await admitStudents([student]).catch(() => saveStudent(student));
    chooseStudent(student.id);
    requestLastingStorage();
    go('/home', { replace: true });
  }

  const offer = (
    <form class="panel stack code-offer" onSubmit={(event) => void accept(event)}>
      <h2>{text.isThisYou}</h2>
      <Avatar avatar={(existing ?? card).avatar} />
      {knownName ? (
        <bdi class="code-name">{knownName}</bdi>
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
      {problem && <Fault message={shellText().nameProblems[problem]} />}
      <button class="button primary big" data-testid="save-student">
        {text.thatIsMe}
      </button>
      <a class="button quiet" href="#/code">
        {text.notMe}
      </a>
    </form>
  );

  if (!existing || Object.keys(changedSettings(card, existing)).length === 0) return offer;
  return (
    <>
      <p class="centred">{text.newSettings}</p>
      <PinGate>{offer}</PinGate>
    </>
  );
}
