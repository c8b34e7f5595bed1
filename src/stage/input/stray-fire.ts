import type { Session } from '../session';

/** A pause opens on "Keep playing", which the partner who is still firing must not press. */
export function isStrayFire({ match, phase }: Session): boolean {
  return (
    match.seats.length > 1 &&
    phase.peek() === 'paused' &&
    document.activeElement?.matches('[data-resumes]') === true
  );
}
