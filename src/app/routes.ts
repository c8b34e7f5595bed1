import type { ComponentType } from 'preact';
import { GAME_NAMES } from '../record/games';
import { PickerScreen } from '../screens/picker/PickerScreen';
import { hasSchool } from '../storage/page';

// The picker comes with the page. Every other screen is in one of these chunks, which is downloaded when it is needed.
const loadPlay = () => import('./chunks/play');
const loadVoyage = () => import('./chunks/voyage');
const loadTeacher = () => import('./chunks/teacher');
export const loadSchool = (): Promise<typeof import('./chunks/school')> => import('./chunks/school');

type Loader = () => Promise<ComponentType>;

/** A path also covers the paths below it. */
const ROUTES: Record<string, Loader> = {
  '/': () => Promise.resolve(PickerScreen),
  ...Object.fromEntries(
    GAME_NAMES.map((game) => [`/play/${game}`, async () => (await loadPlay()).gameScreen(game)]),
  ),
  '/home': async () => (await loadVoyage()).HomeScreen,
  '/mission': async () => (await loadVoyage()).MissionScreen,
  '/voyage': async () => (await loadVoyage()).MapScreen,
  '/station': async () => (await loadVoyage()).StationScreen,
  '/hangar': async () => (await loadVoyage()).HangarScreen,
  '/settings': async () => (await loadVoyage()).SettingsScreen,
  '/check': async () => (await loadVoyage()).CheckScreen,
  '/progress': async () => (await loadVoyage()).ProgressScreen,
  '/practice': async () => (await loadVoyage()).PracticeScreen,
  '/code': async () => (await loadVoyage()).CodeScreen,
  '/school': async () => (await loadVoyage()).SchoolLinkScreen,
  '/hand-in': async () => (await loadVoyage()).HandInScreen,
  '/teacher': async () => (await loadTeacher()).TeacherScreen,
  '/assembly': async () => (await loadTeacher()).AssemblyScreen,
  '/privacy': async () => (await loadTeacher()).PrivacyScreen,
  '/embed': async () => (await loadTeacher()).EmbedScreen,
};

if (hasSchool)
  Object.assign(ROUTES, {
    '/': async () => (await loadSchool()).SchoolPicker,
    '/school': async () => (await loadSchool()).SchoolScreen,
    '/lesson': async () => (await loadVoyage()).LessonScreen,
    '/teacher': async () => (await loadTeacher()).SchoolTeacherScreen,
    '/projector': async () => (await loadVoyage()).ProjectorScreen,
  } satisfies typeof ROUTES);

export function loaderFor(path: string): Loader | undefined {
  return Object.entries(ROUTES).find(([start]) => path === start || path.startsWith(`${start}/`))?.[1];
}
