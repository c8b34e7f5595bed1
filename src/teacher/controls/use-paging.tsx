import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { teacherText } from '../../text/messages';
import { Action } from './buttons';

/** The start of a long list, and a button that shows more of it. */
export function usePaging<T>(items: readonly T[], pageSize = 100): [shown: readonly T[], more: VNode | null] {
  const [count, setCount] = useState(pageSize);
  const more = (
    <Action
      icon="plus"
      label={teacherText().showMore({ count: items.length - count })}
      class="quiet desk-more"
      onPress={() => setCount(count * 3)}
    />
  );
  return [items.slice(0, count), items.length > count ? more : null];
}
