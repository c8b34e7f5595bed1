import type { VNode } from 'preact';
import { endLesson, type Lesson } from '../../../school/routes/lesson';
import { call } from '../../../sync/call';
import { lessonText } from '../../../text/lesson';
import { notify } from '../../../ui/Notices';
import { RiskyAction } from '../../teacher/controls/buttons';
import { troubleOf } from '../watching';

export function EndLesson({ lesson }: { lesson: Lesson }): VNode {
  const text = lessonText().teacher;
  async function end(): Promise<void> {
    const outcome = await call(endLesson, { lessonId: lesson.id });
    if (!outcome.ok) notify(text[troubleOf(outcome)]);
  }
  return (
    <RiskyAction
      label={text.end}
      question={text.endQuestion}
      warning={text.endWarning}
      onConfirm={() => void end()}
    />
  );
}
