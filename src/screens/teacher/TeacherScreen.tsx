import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useBusy } from '../../platform/busy';
import { go, route } from '../../platform/route';
import { wasCleared } from '../../storage/log';
import { directory } from '../../storage/memory';
import { refusalsText } from '../../text/refusals';
import { shellText } from '../../text/shell';
import { teacherText } from '../../text/teacher';
import { lazy } from '../../ui/lazy';
import { Page } from '../../ui/Page';
import { PinGate } from '../../ui/PinGate';
import { classNames } from '../class-names';
import { Assignments } from './assignments/Assignments';
import { shownClass, shownStudents, studentsByName, wantedClass } from './classes';
import { Select } from './controls/fields';
import { DataSection } from './DataSection';
import { failure } from './jobs';
import { JobStatus, Progress } from './JobStatus';
import { Classes } from './overview/Classes';
import { Overview } from './overview/Overview';
import { Cards } from './print/Cards';
import { takeInText } from './reports/intake';
import { Reports } from './reports/Reports';
import { StudentPage } from './students/StudentPage';
import { Students } from './students/Students';
import { closeImport, pendingImport } from './transfers/imports';
import { RestorePreview } from './transfers/RestorePreview';
import { Toolbar } from './transfers/Toolbar';
import { useDroppedFiles } from './use-dropped-files';
import { useStandings } from './use-standings';
import './teacher.css';

const RosterPreview = lazy(async () => (await import('./roster/RosterPreview')).RosterPreview);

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
  const pending = pendingImport.value;
  useBusy(pending !== null);
  useDroppedFiles();

  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (params.has('r')) {
      takeInText(params.get('r') ?? '');
      // The child's data does not stay in the address bar.
      go('/teacher/reports', { replace: true });
    }
    return () => {
      closeImport();
      failure.value = null;
    };
  }, [address]);

  return (
    <>
      <Toolbar />
      <div class="teacher-bar">
        <nav class="teacher-tabs" aria-label={text.title}>
          {SECTION_NAMES.map((name) => (
            <a
              href={name === 'overview' ? '#/teacher' : `#/teacher/${name}`}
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
      {!pending ? (
        <Content section={section} />
      ) : 'parts' in pending ? (
        <RosterPreview key={pending} {...pending} />
      ) : (
        <RestorePreview key={pending} {...pending} />
      )}
    </>
  );
}

export function TeacherScreen(): VNode {
  return (
    <Page title={teacherText().title} back={route.value.params.has('id') ? '/teacher' : '/'} class="teacher">
      <PinGate>
        <TeacherArea />
      </PinGate>
    </Page>
  );
}
