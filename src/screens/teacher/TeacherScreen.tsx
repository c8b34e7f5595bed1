import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { go, route } from '../../platform/route';
import { wasCleared } from '../../storage/log';
import { directory } from '../../storage/memory';
import { familyText } from '../../text/family';
import { refusalsText } from '../../text/refusals';
import { shellText } from '../../text/shell';
import { teacherText } from '../../text/teacher';
import { Page } from '../../ui/Page';
import { PinGate } from '../../ui/PinGate';
import { classNames } from '../class-names';
import { Assignments } from './assignments/Assignments';
import { shownClass, shownStudents, studentsByName, wantedClass } from './classes';
import { Select } from './controls/fields';
import { DataSection } from './DataSection';
import { FamilyPage } from './family/FamilyPage';
import { isFamilyDevice } from './family/is-family-device';
import { failure } from './jobs';
import { JobStatus, Progress } from './JobStatus';
import { Classes } from './overview/Classes';
import { Overview } from './overview/Overview';
import { Cards } from './print/Cards';
import { takeInText } from './reports/intake';
import { Reports } from './reports/Reports';
import { StudentPage } from './students/StudentPage';
import { Students } from './students/Students';
import { ImportPreview, useImports } from './transfers/ImportPreview';
import { closeImport } from './transfers/imports';
import { Toolbar } from './transfers/Toolbar';
import { useStandings } from './use-standings';
import './teacher.css';

const SECTIONS = {
  overview: Overview,
  classes: Classes,
  students: Students,
  assignments: Assignments,
  cards: Cards,
  reports: Reports,
  data: DataSection,
};
type SectionName = keyof typeof SECTIONS;
const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

function Content({ section }: { section: SectionName }): VNode {
  const text = teacherText();
  const id = route.value.params.get('id');
  const named = directory.value.byId.get(id ?? '');
  const listed = section === 'classes' ? studentsByName.value : shownStudents.value;
  const chosen = useMemo(() => (!id ? listed : named ? [named] : []), [id, named, listed]);
  const standings = useStandings(chosen);
  const Section = SECTIONS[section];
  if (typeof standings === 'number')
    return standings > 0 ? (
      <Progress label={text.addingUp} share={standings} />
    ) : (
      <p class="soft centred">{text.loading}</p>
    );
  if (!id) return <Section standings={standings} />;
  return standings[0] ? (
    <StudentPage key={id} standing={standings[0]} />
  ) : (
    <p class="panel">{text.noSuchStudent}</p>
  );
}

function TeacherArea(): VNode {
  const text = teacherText();
  const { path, params, address } = route.value;
  const section = SECTION_NAMES.find((name) => path === `/teacher/${name}`) ?? 'overview';
  const isImporting = useImports();

  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (params.has('r')) {
      takeInText(params.get('r') ?? '');
      // The child's data does not stay in the address bar.
      go('/teacher/reports', { replace: true });
    }
  }, [address]);

  return (
    <>
      <Toolbar />
      <div class="teacher-bar">
        <nav class="teacher-tabs" aria-label={text.title}>
          {SECTION_NAMES.map((name) => (
            <a
              href={`#/teacher/${name}`}
              aria-current={name === section ? 'page' : undefined}
              onClick={closeImport}
            >
              {text.sections[name]}
            </a>
          ))}
        </nav>
        {classNames.value.length > 0 && !params.has('id') && section !== 'classes' && (
          <Select
            label={shellText().classLabel}
            value={shownClass.value}
            options={['', ...classNames.value].map((name) => [name, name || shellText().allClasses])}
            onChoose={(name) => (wantedClass.value = name)}
          />
        )}
      </div>
      <JobStatus />
      {wasCleared.value && directory.value.byId.size === 0 && !failure.value && (
        <p class="teacher-note refused" role="alert">
          {refusalsText().cleared}
        </p>
      )}
      {isImporting ? <ImportPreview /> : <Content section={section} />}
    </>
  );
}

export function TeacherScreen(): VNode {
  const { path, params } = route.value;
  const isForParent = isFamilyDevice.value && path === '/teacher' && !params.has('r');
  const up = isFamilyDevice.value && !isForParent ? '/teacher' : '/';
  const back = params.has('id') ? '/teacher/overview' : up;
  const classTools = (
    <a class="button quiet" href="#/teacher/overview">
      {familyText().classTools}
    </a>
  );
  return (
    <Page title={isForParent ? familyText().title : teacherText().title} back={back} class="teacher">
      <PinGate>{isForParent ? <FamilyPage footer={classTools} /> : <TeacherArea />}</PinGate>
    </Page>
  );
}
