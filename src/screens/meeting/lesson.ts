import { explain } from '../../arithmetic/explanation';
import type { Sum } from '../../arithmetic/problem';
import { dividingLesson, multiplyingLesson } from './array-lessons';
import { addingLesson, takingLesson } from './frame-lessons';
import type { Lesson } from './scene';

/** Acts out the explanation that help gives of a fact, so that a hint later recalls the same picture. */
export function lessonFor(fact: Sum): Lesson {
  const explanation = explain({ ...fact, missing: false });
  const { picture } = explanation;
  if (picture.kind === 'array')
    return (fact.operation === 'mul' ? multiplyingLesson : dividingLesson)(picture, explanation);
  return (fact.operation === 'add' ? addingLesson : takingLesson)(fact, explanation);
}
