// Works the keypad with a gamepad, whose place on it is the focus.
import { sortedBy } from '../../core/lists';
import { pressWithGamepad } from '../../ui/second-press';

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

type Direction = keyof typeof WAYS;

const keyCalled = (name: string): HTMLElement | null => document.querySelector(`.keypad .key-${name}`);

/** A browser that last saw a mouse or a finger would not show where a gamepad has put the focus. */
export const showFocus = (control?: HTMLElement | null): void => control?.focus({ focusVisible: true });

/** The next key as the screen shows them, since their rows differ between an upright and a wide one. */
function keyBeside(
  key: HTMLElement,
  keys: readonly HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const [dx, dy] = WAYS[direction];
  const from = key.getBoundingClientRect();
  const placed = keys.map((each) => {
    const to = each.getBoundingClientRect();
    const isInLine = dx
      ? to.top < from.bottom && from.top < to.bottom
      : to.left < from.right && from.left < to.right;
    const [x, y] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
    return { each, isAhead: isInLine && x * dx + y * dy > 0, distance: Math.hypot(x, y) };
  });
  return sortedBy(
    placed.filter(({ isAhead }) => isAhead),
    ({ distance }) => distance,
  )[0]?.each;
}

/** `fire` presses the key that has the focus, and `send` presses Enter from anywhere. */
export function workKeypad(button: Direction | 'fire' | 'send'): void {
  const keys = [...document.querySelectorAll<HTMLElement>('.keypad button')];
  const [middle, enter] = [keyCalled('5'), keyCalled('enter')];
  const key = button === 'send' ? enter : keys.find((each) => each === document.activeElement);
  if (!key) return showFocus(middle);
  if (button !== 'fire' && button !== 'send') return showFocus(keyBeside(key, keys, button));
  pressWithGamepad(key);
  // No digit is more than two steps from the middle.
  if (key === enter) showFocus(middle);
}
