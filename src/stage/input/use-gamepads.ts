import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../session';
import { driveWithGamepads } from './gamepads';

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => pad ?? []);
  } catch {
    // A frame may not be allowed to use them, and plain HTTP may have none.
    return [];
  }
}

export function useGamepads(session: Session | null): void {
  const [count, setCount] = useState(() => connectedPads().length);
  useEffect(() => {
    const stop = count > 0 ? driveWithGamepads(session, connectedPads) : undefined;
    const onChange = ({ type }: Event): void => {
      if (type === 'gamepaddisconnected') session?.pause();
      setCount(connectedPads().length);
    };
    addEventListener('gamepadconnected', onChange);
    addEventListener('gamepaddisconnected', onChange);
    return () => {
      stop?.();
      removeEventListener('gamepadconnected', onChange);
      removeEventListener('gamepaddisconnected', onChange);
    };
  }, [session, count]);
}
