import './ui/extra-letters.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/paper.css';
import { render } from 'preact';
import { App } from './app/App';
import { followPicker } from './app/follow-picker';
import { startServiceWorker } from './platform/updates';
import { listenToOtherTabs, onStoredChange } from './storage/changes';
import { chosenId, current } from './storage/current';
import { releaseDatabase } from './storage/database';
import { keptKeys } from './storage/kept';
import { keepWaitingWrites, saveProblem } from './storage/outbox';
import { loadStudents } from './storage/students';
import { textLoaded } from './text/language';
import { shellText } from './text/shell';
import { notify } from './ui/Notices';
import { keepTranslatedTextCurrent } from './ui/page-translation';
import { applyPreferences } from './ui/preferences';
import { dropSecondPresses } from './ui/second-press';

async function reloadStudents(): Promise<void> {
  const before = current.peek().id;
  await loadStudents();
  if (chosenId.peek() === before && current.peek().id !== before) notify(shellText().studentDeleted);
}

async function start(): Promise<void> {
  dropSecondPresses();
  followPicker();
  applyPreferences();
  keepTranslatedTextCurrent();
  listenToOtherTabs();
  onStoredChange(() => void reloadStudents());
  addEventListener('beforeunload', (event) => {
    if (saveProblem.peek() === 'full') event.preventDefault();
  });
  addEventListener('pagehide', () => {
    keepWaitingWrites();
    releaseDatabase();
  });
  await loadStudents();
  if (keptKeys().length > 0)
    await import('./storage/resume').then(({ resumeKeptWrites }) => resumeKeptWrites(), console.error);
  await textLoaded();
  document.body.replaceChildren();
  render(<App />, document.body);

  // Without a service worker (plain HTTP, a sandboxed frame, `npm run dev`) the app still plays.
  if (import.meta.env.PROD) startServiceWorker(() => notify(shellText().offlineReady)).catch(() => undefined);
}

void start();
