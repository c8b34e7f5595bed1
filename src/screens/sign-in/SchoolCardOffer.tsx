import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, route } from '../../platform/route';
import type { Student } from '../../record/student';
import * as routes from '../../api/routes/students';
import { addCameByCard } from '../../storage/device';
import { call } from '../../sync/call';
import { schoolClient, sharedDevice } from '../../sync/page';
import { signInWithCard, type CardHolder } from '../../sync/student-sign-in';
import { sharingText, signInText } from '../../text/messages';
import { Avatar } from '../../ui/Avatar';
import { reportCrash } from '../../ui/CrashGuard';
import { CardProblem } from '../sharing/CardProblem';
import { JoinOffers } from '../sharing/joining';
import { arrive } from './arrive';
import { Boarding } from './Boarding';
import { OwnStudentQuestion, ownStudentsLike, ownRecordOf } from './OwnStudentQuestion';
import { signOutChildren } from './sign-out';
import { useServer } from '../../ui/use-server';

/**
 * Signs a card's holder in, even if they have gone on to any screen but the list of names. Resolves with whether they
 * are still on the card's screen.
 */
async function enter(holder: CardHolder): Promise<boolean> {
  const { address } = route.peek();
  const { studentId } = holder;
  if (sharedDevice.peek()) await signOutChildren();
  const signedIn = await signInWithCard(schoolClient, holder);
  if (!sharedDevice.peek()) addCameByCard([studentId]);
  if (route.peek().path !== '/') await arrive(signedIn);
  else if (sharedDevice.peek()) await signOutChildren();
  return route.peek().address === address;
}

const goHome = (): void => go('/home', { replace: true });

export function SchoolCardOffer({ secret }: { secret: string }): VNode {
  const text = signInText();
  const { reply, failure, askAgain } = useServer(() => call(routes.signInWithCard, { secret }));
  const [bringing, setBringing] = useState<Student>();
  const [isBoarding, setIsBoarding] = useState(false);

  const reason = isBoarding ? undefined : failure?.reason;
  if (reason === 'unknown-card' || reason === 'student-deleted') return <CardProblem problem="replaced" />;
  if (!reply)
    return reason ? (
      <CardProblem problem="offline" onRetry={askAgain} />
    ) : (
      <Boarding message={text.readingCard} />
    );

  const child = { ...reply, id: reply.studentId };
  if (bringing) return <OwnStudentQuestion ownStudent={bringing} child={child} onDone={goHome} />;
  if (isBoarding) return <Boarding message={text.boarding({ name: reply.name })} avatar={reply.avatar} />;

  const confirm = (ownStudent = ownRecordOf(child.id)): void => {
    setIsBoarding(true);
    enter(reply).then(
      (isStillHere) => isStillHere && (ownStudent ? setBringing(ownStudent) : goHome()),
      reportCrash,
    );
  };
  const onlyAlike = ownRecordOf(child.id) !== undefined || schoolClient.partyOf(child.id) !== undefined;
  return (
    <div class="panel stack code-offer">
      <h2>{sharingText().isThisYou}</h2>
      <Avatar avatar={reply.avatar} />
      <bdi class="code-name">{reply.name}</bdi>
      <button class="button primary big" data-testid="save-student" onClick={() => confirm()}>
        {sharingText().thatIsMe}
      </button>
      <JoinOffers ownStudents={ownStudentsLike(child, { onlyAlike })} onChoose={confirm} />
      <a class="button quiet" href="#/code">
        {sharingText().notMe}
      </a>
    </div>
  );
}
