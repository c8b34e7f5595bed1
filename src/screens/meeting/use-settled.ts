import { useEffect, useState } from 'preact/hooks';

const SETTLE_MS = 450;

/** False for a moment after `moment` changes, so that a double tap, or a busy fire key, moves on only once. */
export function useSettled(moment: number): boolean {
  const [settled, setSettled] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return settled === moment;
}
