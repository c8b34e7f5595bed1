import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { reportAddress, reportToken } from '../../classroom/report';
import { isoDay } from '../../core/days';
import type { Summary } from '../../learning/summary';
import { linkTo } from '../../platform/route';
import { fullName } from '../../record/names';
import type { Student } from '../../record/student';
import { today } from '../../system/clock';
import { current, isGuest } from '../../storage/current';
import { loadPostings, postings } from '../../storage/postings';
import { sharingText } from '../../text/sharing';
import { StudentTag } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { saveFile } from '../../ui/save-file';
import { useSummary } from '../../ui/use-summary';
import { ShareBox } from './ShareBox';

function Report({ student, summary }: { student: Student; summary: Summary }): VNode {
  const text = sharingText();
  useEffect(() => void loadPostings(), []);
  const posted = postings.value;
  const link = useMemo(
    () => linkTo(reportAddress(reportToken(student, summary, posted, Date.now()))),
    [student, summary, posted],
  );
  const fileName = `fact-fleet-report-${fullName(student)}-${isoDay(today())}.txt`;
  return (
    <div class="panel stack">
      <h2>
        <StudentTag student={student} />
      </h2>
      <ShareBox link={link} note={text.handInHow}>
        <button class="button" onClick={() => void saveFile(fileName, 'text/plain', [`${link}\n`])}>
          <Icon name="download" />
          {text.saveFile}
        </button>
      </ShareBox>
      <p class="soft">{text.handInHolds}</p>
    </div>
  );
}

export function HandInScreen(): VNode {
  const text = sharingText();
  const student = current.value;
  const summary = useSummary(student.id);
  return (
    <Page title={text.handIn} back="/home" class="narrow">
      {isGuest(student.id) ? (
        <div class="panel stack">
          <p>{text.guestCannot}</p>
          <a class="button primary" href="#/?next=/hand-in">
            {text.chooseStudent}
          </a>
        </div>
      ) : (
        summary && <Report student={student} summary={summary} />
      )}
    </Page>
  );
}
