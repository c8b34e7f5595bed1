import { reducedMotion } from '../../../ui/preferences';
import './shots.css';

export const SHOT_MS = 450;
const BURST_MS = 500;
/** A burst is the only bright thing that comes and goes, so this keeps flashes under three a second. */
const BURST_EVERY_MS = 400;
let lastBurstAt = -Infinity;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** `spread` is the share of the element, around its middle, in which the point may lie. */
function pointIn(element: Element, spread: number): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  const share = (): number => 0.5 + spread * (Math.random() - 0.5);
  return { x: x + width * share(), y: y + height * share() };
}

const moveTo = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

function fly(layer: Element, kind: string, paint: string, frames: Keyframe[], duration: number): Animation {
  const element = layer.appendChild(document.createElement('i'));
  element.className = kind;
  element.style.color = paint;
  const animation = element.animate(frames, { duration, easing: 'ease-in' });
  animation.addEventListener('finish', () => element.remove());
  return animation;
}

function burst(layer: Element, at: Point, paint: string): void {
  if (performance.now() - lastBurstAt < BURST_EVERY_MS) return;
  lastBurstAt = performance.now();
  const frames = [
    { transform: `${moveTo(at)} scale(0.3)`, opacity: 1 },
    { transform: `${moveTo(at)} scale(1) rotate(15deg)`, opacity: 1, offset: 0.2 },
    { transform: `${moveTo(at)} scale(1.2) rotate(30deg)`, opacity: 0 },
  ];
  fly(layer, 'lesson-burst', paint, frames, BURST_MS);
}

/** Flies a shot of the ship's paint across `layer`, which is a `.lesson-shots`. */
export function shoot(layer: Element, ship: Element, target: Element, paint: string): void {
  if (reducedMotion.peek() || document.hidden) return;
  const [from, to] = [pointIn(ship, 0), pointIn(target, 0.36)];
  const turn = `rotate(${Math.atan2(to.x - from.x, from.y - to.y)}rad)`;
  const frames = [from, to].map((point) => ({ transform: `${moveTo(point)} ${turn}` }));
  fly(layer, 'lesson-shot', paint, frames, SHOT_MS).addEventListener('finish', () => burst(layer, to, paint));
  ship.animate({ transform: ['translateY(14%) scale(1.15)', 'none'] }, SHOT_MS);
}
