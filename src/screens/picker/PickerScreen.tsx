import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { alienDrawing } from '../../art/aliens';
import { requestLastingStorage } from '../../platform/install';
import { go, route } from '../../platform/route';
import { chooseStudent, GUEST_ID } from '../../storage/current';
import { device } from '../../storage/device';
import { students } from '../../storage/students';
import { shellText } from '../../text/shell';
import { Art } from '../../ui/Art';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { MuteButton } from '../../ui/MuteButton';
import { Page } from '../../ui/Page';
import { InstallButton } from './InstallButton';
import { LanguageMenu } from './LanguageMenu';
import './picker.css';

const StudentList = lazy(async () => (await import('./StudentList')).StudentList);
const NewStudentDialog = lazy(async () => (await import('./NewStudentDialog')).NewStudentDialog);
const PinDialog = lazy(async () => (await import('./PinDialog')).PinDialog);

function pick(id: string): void {
  chooseStudent(id);
  if (id !== GUEST_ID) requestLastingStorage();
  go(route.peek().params.get('next') ?? '/home');
}

function Logo(): VNode {
  return (
    <span class="logo">
      <span class="logo-fleet">
        {[1, 2, 0, 3, 4].map((species) => (
          <Art drawing={alienDrawing(species, species % 2 ? 1 : -1, 'idle')} />
        ))}
      </span>
      <span>
        Fact <b>Fleet</b>
      </span>
    </span>
  );
}

export function PickerScreen(): VNode {
  const text = shellText();
  const [dialog, setDialog] = useState<'pin' | 'form' | null>(null);
  const close = (): void => setDialog(null);
  const isFirstUse = students.value.length === 0;
  const addButton = (
    <button
      class={`button picker-card ${isFirstUse ? 'primary' : ''}`}
      data-testid="add-student"
      onClick={() => setDialog(device.peek().pin === null ? 'form' : 'pin')}
    >
      <span class="picker-plus">
        <Icon name="plus" />
      </span>
      {text.addStudent}
    </button>
  );
  return (
    <Page
      title={text.whoIsPlaying}
      heading={<Logo />}
      actions={
        <div class="row picker-tools">
          <LanguageMenu />
          <MuteButton />
        </div>
      }
      class="picker"
    >
      <h2 class="centred">{isFirstUse ? text.welcome : text.whoIsPlaying}</h2>
      <InstallButton />
      {isFirstUse ? (
        <div class="picker-list">{addButton}</div>
      ) : (
        <StudentList onPick={pick}>{addButton}</StudentList>
      )}
      <div class="row centred">
        <button class="button" onClick={() => pick(GUEST_ID)}>
          <Icon name="play" />
          {text.playAsGuest}
        </button>
        <a class="button" href="#/code">
          <Icon name="key" />
          {text.enterCode}
        </a>
      </div>
      <footer class="row centred">
        <a class="button quiet" href="#/teacher">
          {text.teachers}
        </a>
        <a class="button quiet" href="#/privacy">
          {text.privacy}
        </a>
      </footer>
      {dialog === 'pin' && <PinDialog onOpen={() => setDialog('form')} onClose={close} />}
      {dialog === 'form' && <NewStudentDialog onAdd={pick} onClose={close} />}
    </Page>
  );
}
