import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PAINTS, shipDrawing } from '../../../art/ships';
import { cyclic } from '../../../core/lists';
import type { Student } from '../../../record/student';
import { Art } from '../../../ui/Art';

export const paintOf = ({ paint }: Student): string => cyclic(PAINTS, paint);

export function Ship({ student }: { student: Student }): VNode {
  return useMemo(
    () => <Art class="lesson-ship" drawing={shipDrawing(student.ship, paintOf(student))} />,
    [student.ship, student.paint],
  );
}
