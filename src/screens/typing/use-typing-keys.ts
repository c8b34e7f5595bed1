import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TypingKey } from '../../arithmetic/entry';
import { typingKeyOf } from '../../ui/typing-keys';

/** Without `onKey`, the keys are left to whatever lies over the screen. */
export function useTypingKeys(
  screen: RefObject<HTMLElement | null>,
  onKey: ((key: TypingKey) => void) | null,
): void {
  // One listener throughout: one that was replaced by a redraw in the middle of a key press would miss that key.
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = typingKeyOf(event);
      if (!latest.current || key === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      if (key === 'enter' && document.activeElement?.matches('a, button') && !event.repeat) return;
      event.preventDefault();
      // Typing takes the focus off any button, so that the Enter that follows sends the answer.
      screen.current?.focus({ preventScroll: true });
      if (!event.repeat || key === 'erase') latest.current(key);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
