import type { VNode } from 'preact';
import { ageOf, SCHOOL_YEARS } from '../../record/school-year';
import type { Student } from '../../record/student';
import { updateProfile } from '../../storage/student-edits';
import { missionText } from '../../text/mission';
import { OneOf } from '../../ui/Options';
import './age-question.css';

export function AgeQuestion({ student }: { student: Student }): VNode {
  return (
    <div data-testid="age" data-value={student.schoolYear === null ? '' : ageOf(student.schoolYear)}>
      <OneOf
        legend={missionText().age}
        class="age-question"
        value={student.schoolYear}
        options={SCHOOL_YEARS.map((value) => ({ value, label: ageOf(value) }))}
        onChoose={(schoolYear) => updateProfile(student.id, { schoolYear })}
      />
    </div>
  );
}
