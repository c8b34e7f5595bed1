import { useEffect, useState } from 'preact/hooks';
import type { Failure, Outcome } from '../../sync/call';
import { reportCrash } from '../../ui/CrashGuard';

interface Asked<Reply> {
  /** The last good one, which stays while the next is awaited. */
  readonly reply?: Reply;
  readonly failure?: Failure;
  readonly askAgain: () => void;
}

/** Asks the server when the component appears, when `inputs` change, and when the network comes back. */
export function useReply<Reply>(ask: () => Promise<Outcome<Reply>>, inputs: unknown[] = []): Asked<Reply> {
  const [state, setState] = useState<{ reply?: Reply; failure?: Failure }>({});
  const [turn, setTurn] = useState(0);
  const askAgain = (): void => setTurn((last) => last + 1);

  useEffect(() => {
    let isWanted = true;
    ask().then((outcome) => {
      if (isWanted)
        setState(({ reply }) => (outcome.ok ? { reply: outcome.reply } : { reply, failure: outcome }));
    }, reportCrash);
    addEventListener('online', askAgain);
    return () => {
      isWanted = false;
      removeEventListener('online', askAgain);
    };
  }, [turn, ...inputs]);

  return { ...state, askAgain };
}
