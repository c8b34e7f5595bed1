import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { route } from '../../../platform/route';
import { directory } from '../../../storage/memory';
import { syncBriskly, syncNow } from '../../../sync/engine';
import { sharedDevice, studentAccounts, syncProgress, syncState, teacherAccount } from '../../../sync/state';
import { familyText } from '../../../text/family';
import { lessonText } from '../../../text/lesson';
import { schoolText } from '../../../text/school';
import { teacherText } from '../../../text/teacher';
import { Page } from '../../../ui/Page';
import { PinGate } from '../../../ui/PinGate';
import { LessonTab } from '../../lesson/teacher/LessonTab';
import { AccountForm } from '../../school/AccountForm';
import { teacherHere } from '../../school/visit';
import { FamilyPage } from '../family/FamilyPage';
import { isFamilyDevice } from '../family/is-family-device';
import { Progress } from '../JobStatus';
import { TABS, TeacherArea } from '../TeacherArea';
import { LockedStudents } from './LockedStudents';
import { RefusedChanges } from './RefusedChanges';
import { SchoolTab } from './SchoolTab';
import { SignOut } from './SignOut';
import './school.css';

const { reports, data, ...everyday } = TABS;
const SCHOOL_TABS = {
  ...everyday,
  lesson: { title: () => lessonText().title, Content: LessonTab },
  school: { title: () => schoolText().tab, Content: SchoolTab },
  reports,
  data,
};

function SignedOut(): VNode {
  const text = schoolText();
  const earlier = teacherAccount.value;
  const isOwn = !sharedDevice.value && !earlier;
  const isForParent = isOwn && isFamilyDevice.value && route.value.path === '/teacher';
  const hasLocalSchool = isOwn && studentAccounts.value.length === 0 && directory.value.classes.size > 0;
  return (
    <Page
      title={isForParent ? familyText().title : text.titles['sign-in']}
      back="/"
      class="teacher"
      actions={earlier && <SignOut />}
    >
      {isForParent && (
        <>
          <PinGate>
            <FamilyPage isSchoolRun={studentAccounts.value.length > 0} />
          </PinGate>
          <h2 class="centred">{text.titles['sign-in']}</h2>
        </>
      )}
      <AccountForm purpose="sign-in">
        {earlier?.isShutOut && <p>{text.failures.signedOut}</p>}
        {hasLocalSchool && !isForParent && <p>{text.comesAlong}</p>}
        <p class="soft teacher-small">{text.signInHelp}</p>
      </AccountForm>
    </Page>
  );
}

function SignedIn({ name }: { name: string }): VNode {
  const text = schoolText();
  const isFetching = !teacherAccount.value?.isLoaded && syncState.value !== 'offline';
  useEffect(() => {
    void syncNow('pull');
    return syncBriskly();
  }, []);
  const actions = (
    <>
      <bdi class="soft school-me">{name}</bdi>
      <SignOut />
    </>
  );
  const back = route.value.params.has('id') ? '/teacher/overview' : '/';
  return (
    <Page title={teacherText().title} back={back} class="teacher at-school" actions={actions}>
      <PinGate>
        {isFetching ? (
          <Progress label={text.fetchingClasses} share={syncProgress.value ?? 0} />
        ) : (
          <TeacherArea tabs={SCHOOL_TABS}>
            {teacherHere.value?.role === 'teacher' && directory.value.byId.size === 0 && (
              <p class="teacher-note" data-testid="ask-for-class">
                {text.askForClass}
              </p>
            )}
            <LockedStudents />
            <RefusedChanges />
          </TeacherArea>
        )}
      </PinGate>
    </Page>
  );
}

/** The teacher's area wherever there is a school server. */
export function SchoolTeacherScreen(): VNode {
  const teacher = teacherHere.value;
  return teacher ? <SignedIn name={teacher.name} /> : <SignedOut />;
}
