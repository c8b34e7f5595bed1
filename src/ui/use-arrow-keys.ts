import { useLayoutEffect } from 'preact/hooks';
import { readingKey } from './reading-key';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * The games teach the arrow keys, and a small child knows no Tab. So they move the focus among these controls,
 * starting from the current one or the first. Under a dialog, only its own controls count.
 */
export function useArrowKeys(selector: string): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = STEPS[readingKey(event)];
      const top = document.querySelector('[role=dialog]') ?? document;
      const stops = [...top.querySelectorAll<HTMLElement>(selector)];
      if (!step || event.altKey || event.target instanceof HTMLInputElement || !stops[0]) return;
      event.preventDefault();
      const place = stops.indexOf(document.activeElement as HTMLElement);
      (place < 0
        ? (stops.find((stop) => stop.hasAttribute('aria-current')) ?? stops[0])
        : stops[place + step]
      )?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [selector]);
}
