// A student's home, and the screens that it leads to.
export { CheckScreen } from '../../screens/check/CheckScreen';
export { HangarScreen } from '../../screens/hangar/HangarScreen';
export { HomeScreen } from '../../screens/home/HomeScreen';
export { LessonScreen } from '../../screens/lesson/play/LessonScreen';
export { MissionScreen } from '../../screens/mission/MissionScreen';
export { PracticeScreen } from '../../screens/practice/PracticeScreen';
export { ProgressScreen } from '../../screens/progress/ProgressScreen';
// The projector shares the live lesson's scene and sound, which the teacher's other pages need not load.
export { ProjectorScreen } from '../../teacher/projector/ProjectorScreen';
export { SettingsScreen } from '../../screens/settings/SettingsScreen';
export { CodeScreen, SchoolLinkScreen } from '../../screens/code/CodeScreen';
export { HandInScreen } from '../../screens/sharing/HandInScreen';
export { MapScreen } from '../../screens/voyage/MapScreen';
export { StationScreen } from '../../screens/voyage/StationScreen';
