import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, route } from '../../platform/route';
import type { Student } from '../../record/student';
import * as routes from '../../school/routes/students';
import { device, updateDevice } from '../../storage/device';
import { directory } from '../../storage/memory';
import { call } from '../../sync/call';
import { sharedDevice } from '../../sync/state';
import { bringPilot, signInWithCard, type CardHolder } from '../../sync/student-sign-in';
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

/** Whoever goes straight on to another screen is signed in there too, except at the list of names. */
async function enter(holder: CardHolder, pilot?: Student): Promise<void> {
  const { address } = route.peek();
  const { studentId } = holder;
  if (sharedDevice.peek()) await signOutChildren();
  const signedIn = await signInWithCard(holder);
  const { cameByCard } = device.peek();
  if (!sharedDevice.peek() && !cameByCard.includes(studentId))
    updateDevice({ cameByCard: [...cameByCard, studentId] });
  if (pilot) await bringPilot(pilot.id, studentId);
  if (route.peek().path === '/') return sharedDevice.peek() && signOutChildren();
  await arrive(signedIn);
  if (route.peek().address === address) go('/home', { replace: true });
}

export function SchoolCardOffer({ secret }: { secret: string }): VNode {
  const text = signInText();
  const { reply, failure, askAgain } = useReply(() => call(routes.signInWithCard, { secret }));
  const [joining, setJoining] = useState<Student>();
  const [isBoarding, setIsBoarding] = useState(false);

  const reason = isBoarding ? undefined : failure?.reason;
  if (reason === 'unknown-card' || reason === 'student-deleted') return <CardProblem problem="replaced" />;
  if (!reply)
    return reason ? (
      <CardProblem problem="offline" onRetry={askAgain} />
    ) : (
      <Boarding message={text.readingCard} />
    );
  if (isBoarding) return <Boarding message={text.boarding({ name: reply.name })} avatar={reply.avatar} />;

  const confirm = (pilot?: Student): void => {
    setIsBoarding(true);
    enter(reply, pilot).catch(reportCrash);
  };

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
