import { useManualTime } from './manual-time.js';

/** Runs in the page, so that a whole mission takes moments. */
function installPlayer() {
  const find = (testId) => document.querySelector(`[data-testid=${testId}]`);
  const value = (testId) => find(testId)?.dataset.value;
  const press = (testId, number) =>
    document.querySelector(`[data-testid=${testId}][data-value="${number}"]`).click();
  const numbers = (testId) =>
    [...document.querySelectorAll(`[data-testid=${testId}]`)].map(({ dataset }) => Number(dataset.value));
  const type = (keys) =>
    keys.forEach((key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })),
    );
  const later = setTimeout;
  window.setTimeout = (callback, ms) => later(callback, ms <= 1500 ? ms / 20 : ms);

  /** What a player can see, by the contract's test ids and the mission's own. */
  window.look = () => {
    const kinds = {
      result: find('result'),
      paused: find('paused'),
      instructions: find('instructions'),
      waiting: document.querySelector('.meeting [aria-disabled=true], .counting-solved, .typing-note.praise'),
      quantity: find('quantity'),
      meeting: find('meeting'),
      correction: find('reveal') ?? (find('help') && (!find('entry') || value('help') === 'fact')),
      typed: find('entry') ?? document.querySelector('.problem-slot.typed'),
      lock: find('lock'),
      chosen: find('answer'),
      caught: value('incoming'),
    };
    const shown = ['problem', 'meeting', 'quantity', 'incoming', 'aid', 'lives', 'score'];
    return {
      kind: Object.keys(kinds).find((kind) => kinds[kind]) ?? 'waiting',
      choices: [...numbers('answer'), ...numbers('side')],
      ...Object.fromEntries(shown.map((testId) => [testId, value(testId)])),
    };
  };

  async function respond({ kind, choices, problem, incoming, quantity }, isRight) {
    if (kind === 'instructions') find('start').click();
    else if (kind === 'quantity') press('quantity-choice', quantity);
    else if (kind === 'lock') {
      find('lock').click();
      await pass(0.5);
    } else if (kind === 'meeting') find('meeting-picture').click();
    else if (kind === 'typed') type([...String(window.solve(problem) + Number(!isRight)), 'Enter']);
    else if (kind === 'chosen') {
      // Where the aliens carry sums, the problem reads `? = 56`.
      const wanted = problem.startsWith('?') ? Number(problem.slice(4)) : window.solve(problem);
      const worth = ({ dataset }) =>
        dataset.value.includes(' ') ? window.solve(dataset.value) : Number(dataset.value);
      [...document.querySelectorAll('[data-testid=answer]')]
        .find((button) => (worth(button) === wanted) === isRight)
        .click();
      const isOpen = () => value('problem') === problem && numbers('answer').length === choices.length;
      while (isOpen() && !find('meeting')) await pass(0.2);
    } else if (kind === 'caught') {
      press(
        'side',
        choices.find((side) => (incoming % side === 0) === isRight),
      );
      find('touch-fire').click();
    } else await pass(0.6);
    // A typed shot has to fly.
    if (kind === 'typed' && find('guardian')) await pass(0.5);
    if (kind === 'correction') type(['Enter']);
    do await pass(0);
    while (kind === 'instructions' && find('instructions'));
  }

  async function pass(seconds) {
    await window.advance(seconds);
    await new Promise((resolve) => later(resolve));
  }

  let isRetry = false;
  window.fly = async ({ missEvery = 0, until, questions = Infinity }) => {
    const seen = [];
    for (let asked = 0; ;) {
      const now = window.look();
      const isQuestion = ['chosen', 'caught', 'typed'].includes(now.kind);
      const isFirstTry = isQuestion && !isRetry;
      if (['result', 'paused', until].includes(now.kind) || (isFirstTry && asked === questions)) return seen;
      const isRight = !isFirstTry || ++asked % missEvery !== 0;
      if (isFirstTry || (now.kind === 'meeting' && seen.at(-1)?.kind !== 'meeting'))
        seen.push({ ...now, isRight });
      if (isQuestion) isRetry = !isRight && now.kind !== 'caught';
      await respond(now, isRight);
    }
  };
}

/** Frames run only when asked, and the short waits of praise and of meetings are cut short. */
export async function useMissionPlayer(page) {
  await useManualTime(page);
  await page.addInitScript(installPlayer);
}

export const look = (page) => page.evaluate(() => window.look());

/**
 * Plays to the end, to a pause, `until` that kind of thing is seen, or for so many `questions`. With `missEvery` 2,
 * every second first try is wrong. Returns what was seen at each first try and each meeting.
 */
export const fly = (page, options = {}) => page.evaluate((given) => window.fly(given), options);
