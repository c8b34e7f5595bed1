import './ui/extra-letters.css';
import 'virtual:text/typefaces.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/dialog.css';
import './ui/paper.css';
import { render } from 'preact';
import { App } from './app/App';
import { followPicker } from './app/follow-picker';
import { startServiceWorker } from './platform/updates';
import { chosenId, current, isGuest } from './storage/current';
import { releaseDatabase } from './storage/database';
import { catchUp, wasCleared } from './storage/log';
import { listenToOtherTabs } from './storage/other-tabs';
import { readOrWarn, saveProblem } from './storage/save-state';
import { hasSchool, presenceOf } from './storage/school';
import { openRecord } from './storage/start';
import { textLoaded } from './text/language';
import { shellText } from './text/shell';
import { notify } from './ui/Notices';
import { keepTranslatedTextCurrent } from './ui/page-translation';
import { applyPreferences } from './ui/preferences';
import { dropSecondPresses } from './ui/second-press';

async function followOtherTabs(): Promise<void> {
  const before = current.peek().id;
  // Their records also go when another tab signs them out.
  const isManaged = presenceOf.peek()(current.peek()) === 'managed';
  await readOrWarn(catchUp);
  const isGone = chosenId.peek() === before && !isGuest(before) && isGuest(current.peek().id);
  if (isGone && !isManaged && !wasCleared.peek()) notify(shellText().studentDeleted);
}

async function start(): Promise<void> {
  dropSecondPresses();
  followPicker();
  applyPreferences();
  keepTranslatedTextCurrent();
  listenToOtherTabs(followOtherTabs);
  addEventListener('beforeunload', (event) => {
    if (saveProblem.peek() === 'full') event.preventDefault();
  });
  addEventListener('pagehide', releaseDatabase);
  await openRecord();
  if (hasSchool) await (await import('./screens/school/start')).startSchool();
  await textLoaded();
  document.body.replaceChildren();
  render(<App />, document.body);

  // Without a service worker (plain HTTP, a sandboxed frame, `npm run dev`) the app still plays.
  if (import.meta.env.PROD) startServiceWorker(() => notify(shellText().offlineReady)).catch(() => undefined);
}

void start();
