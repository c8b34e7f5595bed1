import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, route } from '../../platform/route';
import type { Student } from '../../record/student';
import * as routes from '../../school/routes/students';
import { device, updateDevice } from '../../storage/device';
import { directory } from '../../storage/memory';
import { call, type Failure } from '../../sync/call';
import { sharedDevice } from '../../sync/state';
import { bringPilot, signInWithCard } from '../../sync/student-sign-in';
import { sharingText } from '../../text/sharing';
import { signInText } from '../../text/sign-in';
import { Avatar } from '../../ui/Avatar';
import { reportCrash } from '../../ui/CrashGuard';
import { PinGate } from '../../ui/PinGate';
import { CardProblem } from '../sharing/CardProblem';
import { JoinOffers, JoinQuestion, selfMade } from '../sharing/joining';
import { arrive } from './arrive';
import { Boarding } from './Boarding';
import { signOutChildren } from './sign-out';
import { useReply } from './use-reply';

export function SchoolCardOffer({ secret }: { secret: string }): VNode {
  const text = signInText();
  const { reply, failure, askAgain } = useReply(() => call(routes.signInWithCard, { secret }));
  const [joining, setJoining] = useState<Student>();
  const [entry, setEntry] = useState<'boarding' | Failure>();

  async function enter(pilot?: Student): Promise<void> {
    const { address } = route.peek();
    setEntry('boarding');
    if (sharedDevice.peek()) await signOutChildren();
    const outcome = await signInWithCard(secret);
    if (!outcome.ok) return setEntry(outcome);
    const { studentId } = outcome.reply;
    const { cameByCard } = device.peek();
    if (!sharedDevice.peek() && !cameByCard.includes(studentId))
      updateDevice({ cameByCard: [...cameByCard, studentId] });
    if (pilot) await bringPilot(pilot.id, studentId);
    if (route.peek().address === address) await arrive(outcome.reply);
    if (route.peek().address === address) go('/home', { replace: true });
  }
  const confirm = (pilot?: Student): void => void enter(pilot).catch(reportCrash);

  const reason = (typeof entry === 'object' ? entry : entry ? undefined : failure)?.reason;
  if (reason === 'unknown-card' || reason === 'student-deleted') return <CardProblem problem="replaced" />;
  if (reason) return <CardProblem problem="offline" onRetry={() => (setEntry(undefined), askAgain())} />;
  if (!reply) return <Boarding message={text.readingCard} />;
  if (entry) return <Boarding message={text.boarding({ name: reply.name })} avatar={reply.avatar} />;

  if (joining)
    return (
      <PinGate>
        <JoinQuestion
          pilot={joining}
          child={reply}
          onYes={() => confirm(joining)}
          onNo={() => setJoining(undefined)}
        />
      </PinGate>
    );

  const onlyAlike = directory.value.byId.has(reply.studentId);
  return (
    <div class="panel stack code-offer">
      <h2>{sharingText().isThisYou}</h2>
      <Avatar avatar={reply.avatar} />
      <bdi class="code-name">{reply.name}</bdi>
      <button class="button primary big" data-testid="save-student" onClick={() => confirm()}>
        {sharingText().thatIsMe}
      </button>
      <JoinOffers pilots={selfMade({ ...reply, id: reply.studentId }, { onlyAlike })} onChoose={setJoining} />
      <a class="button quiet" href="#/code">
        {sharingText().notMe}
      </a>
    </div>
  );
}
