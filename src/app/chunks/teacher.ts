// The screens for adults.
export { AssemblyScreen } from '../../teacher/assembly/AssemblyScreen';
export { EmbedScreen } from '../../screens/embed/EmbedScreen';
export { PrivacyScreen } from '../../screens/privacy/PrivacyScreen';
export { SchoolTeacherScreen } from '../../teacher/access/SchoolTeacherScreen';
export { TeacherScreen } from '../../teacher/TeacherScreen';
