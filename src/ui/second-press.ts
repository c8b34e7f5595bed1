// A second press never falls through to what the first one brought up. Only a press that repeats the last one
// is dropped, so quick presses on different things, or on one thing that stays, all count.

/** From one press's release to the next press. */
const SOON_MS = 400;
/** A mouse stays where it is during a double click. A finger comes down a little to one side. */
const MOUSE_REACH_PX = 3;
const FINGER_REACH_PX = 12;
/** Whoever presses for a fourth time means it. */
const MOST_DROPPED = 2;

const CONTROLS = 'button, a, label, input, summary, [role=dialog]';

interface Press {
  /** A key's name, or a kind of pointer. */
  readonly by: string;
  /** Held weakly, since a control's handlers can keep a whole round that has ended. */
  readonly control: WeakRef<Element>;
  /** Preact may keep a button, and give it another job. */
  readonly label: string | null;
  readonly address: string;
  readonly x: number;
  readonly y: number;
  releasedAt: number;
  dropped: number;
}

let last: Press | null = null;
/** Whether the rest of the present press's events are to be dropped too. */
let isDropping = false;

const controlOf = (target: Element): Element => target.closest(CONTROLS) ?? target;
const labelOf = (control: Element): string | null =>
  control.matches('button, a') ? control.textContent : null;
const isSame = (press: Press, control: Element): boolean =>
  control === press.control.deref() && labelOf(control) === press.label;

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(
  event: Event,
  by: string,
  fallsThrough: (first: Press) => boolean,
  { x, y } = { x: 0, y: 0 },
): void {
  isDropping = last?.by === by && last.dropped < MOST_DROPPED && fallsThrough(last);
  if (last && isDropping) {
    last.dropped++;
    return drop(event);
  }
  const control = controlOf(event.target as Element);
  last = {
    by,
    control: new WeakRef(control),
    label: labelOf(control),
    address: location.hash,
    x,
    y,
    releasedAt: event.timeStamp,
    dropped: 0,
  };
}

function hasChangedUnder(press: Press): boolean {
  const found = document.elementFromPoint(press.x, press.y);
  if (!found || isSame(press, controlOf(found))) return false;
  // One game's Start is where another's was, and only a new address leads from the one to the other.
  if (press.address !== location.hash && press.label && press.label === labelOf(controlOf(found)))
    return false;
  // The members of a group, such as Defender's sides, take each other's places as they are pressed.
  return !found.closest('[role=group]')?.contains(press.control.deref() ?? null);
}

/** The key's first press closed or opened a dialog, or its control has gone or has another job. */
function hasMovedOn(press: Press, control: Element): boolean {
  const pressed = press.control.deref();
  if (isSame(press, control)) return false;
  return (
    control === pressed ||
    !pressed?.isConnected ||
    control.closest('[role=dialog]') !== pressed.closest('[role=dialog]')
  );
}

function onPointerDown(event: PointerEvent): void {
  const reach = event.pointerType === 'mouse' ? MOUSE_REACH_PX : FINGER_REACH_PX;
  const fallsThrough = (first: Press): boolean =>
    event.timeStamp - first.releasedAt < SOON_MS &&
    Math.hypot(event.x - first.x, event.y - first.y) <= reach &&
    hasChangedUnder(first);
  begin(event, event.pointerType, fallsThrough, event);
}

function onKeyDown(event: KeyboardEvent): void {
  const control = controlOf(event.target as Element);
  if (event.key !== 'Enter' && event.key !== ' ') return forget();
  if (event.repeat) {
    // A held Enter would press one thing after another. Space presses only as it comes up.
    if (isDropping || (event.key === 'Enter' && !control.matches('textarea'))) drop(event);
    return;
  }
  // A screen at a new address gives the focus to its heading, or to a Start that is meant to be one press away.
  const fallsThrough = (first: Press): boolean =>
    event.timeStamp - first.releasedAt < SOON_MS &&
    first.address === location.hash &&
    control.matches(CONTROLS) &&
    !control.closest('[role=group]') &&
    hasMovedOn(first, control);
  begin(event, event.key, fallsThrough);
}

function onRelease(event: Event): void {
  if (last) last.releasedAt = event.timeStamp;
  if (isDropping) event.preventDefault();
}

function forget(): void {
  last = null;
  isDropping = false;
}

/** Call it before anything else listens. */
export function dropSecondPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('keyup', onRelease, true);
  addEventListener('beforeinput', forget, true);
  addEventListener(
    'change',
    ({ target }) => (target as Element).matches('select, [type=file]') && forget(),
    true,
  );
  addEventListener('mousedown', (event) => isDropping && drop(event), true);
  addEventListener(
    'click',
    (event) => {
      // Assistive technology clicks without pressing.
      if (!event.isTrusted) forget();
      else if (isDropping && event.detail > 0) drop(event);
    },
    true,
  );
}
