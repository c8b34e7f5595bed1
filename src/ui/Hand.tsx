import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cyclic } from '../core/lists';
import './hand.css';

/** As long as the hand takes to glide to its next stop. */
const VISIT_MS = 1300;

/** Part of an SVG picture: a hand about 35 units tall, whose finger taps the origin. */
export function Hand(): VNode {
  return (
    <g class="hand">
      <circle r={9} />
      <path d="M-3 3a3 3 0 0 1 6 0v9a2.7 2.7 0 0 1 5.4 1a2.6 2.6 0 0 1 5.2 1.2a2.5 2.5 0 0 1 5 1.3v7q0 6-3.6 10.5h-15q-2-4-9.5-12.5a2.8 2.8 0 0 1 4-3.8l2.5 2.3zM3 12v4M8.4 13v3.5M13.6 14.2v3" />
    </g>
  );
}

/** The hand alone. Its finger is at its own top left corner, which its parent places. */
export function Pointer(): VNode {
  return (
    <svg class="pointer" viewBox="0 0 35 35" aria-hidden="true">
      <g transform="rotate(-20)">
        <Hand />
      </g>
    </svg>
  );
}

/** Glides past each place, in pixels, and so says "touch one of these" without saying which. */
export function TouringPointer({ stops }: { stops: readonly { x: number; y: number }[] }): VNode | null {
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setVisits((count) => count + 1), VISIT_MS);
    return () => clearInterval(timer);
  }, []);
  if (stops.length === 0) return null;
  const { x, y } = cyclic(stops, visits);
  return (
    <div class="touring-pointer" data-testid="hand" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <Pointer />
    </div>
  );
}
