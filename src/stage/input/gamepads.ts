import { cyclic } from '../../core/lists';
import { tabStops } from '../../ui/Dialog';
import { pressWithGamepad } from '../../ui/second-press';
import type { Session } from '../session';
import { showFocus, workKeypad } from './pad-keypad';
import { seatedPads } from './pad-seats';
import { isStrayFire } from './stray-fire';

type PadButton = 'left' | 'right' | 'up' | 'down' | 'fire' | 'pause';

const TRIGGER = 7;
const STICK_THRESHOLD = 0.5;
/** Gamepads send no events, so they are polled, often enough for a press to show in the next frame. */
const POLL_MS = 8;

/** The buttons that are down. It outlives a round, so that the press that starts one does not also fire. */
const held = new Set<string>();
/** The gamepad that paused, whose own fire button may resume. */
let pausedBy: number | null = null;

/** Reads a gamepad that has the standard layout. */
function readPad({ buttons, axes: [x = 0, y = 0] }: Gamepad): Record<PadButton, boolean> {
  const anyOf = (...indices: number[]): boolean => indices.some((index) => buttons[index]?.pressed);
  return {
    left: anyOf(14, 4) || x < -STICK_THRESHOLD,
    right: anyOf(15, 5) || x > STICK_THRESHOLD,
    up: anyOf(12) || y < -STICK_THRESHOLD,
    down: anyOf(13) || y > STICK_THRESHOLD,
    fire: anyOf(0, 1, 2, 3, TRIGGER),
    pause: anyOf(9),
  };
}

function moveThroughMenu(button: PadButton): void {
  const active = document.activeElement as HTMLElement;
  if (button === 'fire' || button === 'pause') return pressWithGamepad(active);
  const backward = getComputedStyle(active).direction === 'rtl' ? 'right' : 'left';
  const direction = button === backward || button === 'up' ? -1 : 1;
  const group = [...(active.closest('fieldset')?.querySelectorAll<HTMLElement>('input:enabled') ?? [])];
  const isSideways = group.length > 0 && (button === 'left' || button === 'right');
  const list = isSideways ? group : tabStops(document.querySelector('[role=dialog]') ?? document.body);
  if (list.length === 0) return;
  const next = cyclic(list, list.indexOf(active) + direction);
  showFocus(next);
  if (isSideways) next.click();
}

function onPress(
  session: Session | null,
  source: string,
  pad: number,
  button: PadButton,
  isTrigger: boolean,
): void {
  const phase = session?.phase.peek();
  if (phase === 'playing') pausedBy = button === 'pause' ? pad : null;
  if (phase === 'helping' && button === 'fire') session?.dismissHelp(false);
  else if (button === 'fire' && pad !== pausedBy && session && isStrayFire(session)) return;
  else if (!session || phase !== 'playing') moveThroughMenu(button);
  else if (button === 'pause') session.pause();
  else if (session.match.isOnlyTyping?.()) workKeypad(button === 'fire' && isTrigger ? 'send' : button);
  else if (button !== 'up' && button !== 'down')
    session.buttons.down(source, pad % session.match.seats.length, button);
}

/** The first gamepad is player one's, and the second player two's. Outside play they work the menu. Returns a way to stop. */
export function driveWithGamepads(session: Session | null): () => void {
  const timer = setInterval(() => {
    seatedPads().forEach((gamepad, pad) => {
      for (const [button, isDown] of Object.entries(readPad(gamepad)) as [PadButton, boolean][]) {
        const source = `pad${pad}/${button}`;
        if (!isDown && held.delete(source)) session?.buttons.up(source);
        if (!isDown || held.has(source)) continue;
        held.add(source);
        onPress(session, source, pad, button, gamepad.buttons[TRIGGER]?.pressed === true);
      }
    });
  }, POLL_MS);
  return () => clearInterval(timer);
}
