import { solve } from './app.js';
import { useManualTime } from './manual-time.js';

/** Runs in the page. It knows only what a player can see, by the test ids. */
function installPlayer() {
  const all = (testId) => [...document.querySelectorAll(`[data-testid=${testId}]`)];
  const find = (testId) => all(testId)[0];
  const value = (testId) => find(testId)?.dataset.value;
  const numbers = (testId) => all(testId).map(({ dataset }) => Number(dataset.value));
  const press = (testId, number) => all(testId)[numbers(testId).indexOf(number)].click();
  const type = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

  window.look = () => {
    const kinds = {
      result: find('result'),
      paused: find('paused'),
      instructions: find('instructions'),
      quantity: find('quantity'),
      meeting: find('meeting'),
      caught: value('incoming'),
      chosen: value('problem') && find('answer'),
      typed: value('problem'),
    };
    const shown = ['problem', 'meeting', 'quantity', 'incoming', 'aid', 'shields', 'combo', 'score', 'stage'];
    return {
      kind: Object.keys(kinds).find((kind) => kinds[kind]) ?? 'waiting',
      choices: [...numbers('answer'), ...numbers('side')],
      isRetry: Boolean(find('help') ?? find('reveal')),
      ...Object.fromEntries(shown.map((testId) => [testId, value(testId)])),
    };
  };

  /** The number to give for what is seen. */
  window.numberFor = ({ kind, choices, problem, incoming, quantity }, isRight = true) => {
    if (kind === 'quantity') return Number(quantity);
    if (kind === 'caught') return choices.find((side) => (incoming % side === 0) === isRight);
    const solution = window.solve(problem);
    return isRight ? solution : (choices.find((choice) => choice !== solution) ?? solution + 1);
  };

  window.respond = (seen, isRight) => {
    const button = { quantity: 'quantity-choice', chosen: 'answer', caught: 'side' }[seen.kind];
    if (seen.kind === 'instructions') find('start').click();
    else if (seen.kind === 'meeting') find('meeting-picture').click();
    else if (seen.kind === 'typed') [...String(window.numberFor(seen, isRight)), 'Enter'].forEach(type);
    else if (button) press(button, window.numberFor(seen, isRight));
  };

  window.fly = async ({ missEvery = 0, until, questions = Infinity, seconds = 0.5, rate = 4 }) => {
    const seen = [];
    for (let asked = 0; ;) {
      const now = window.look();
      const isFirstTry = ['chosen', 'caught', 'typed'].includes(now.kind) && !now.isRetry;
      const isThere = until === now.kind || (until === now.stage && isFirstTry);
      if (isThere || ['result', 'paused'].includes(now.kind) || (isFirstTry && asked === questions))
        return seen;
      const isRight = !isFirstTry || ++asked % missEvery !== 0;
      if (isFirstTry || (now.kind === 'meeting' && seen.at(-1)?.kind !== 'meeting'))
        seen.push({ ...now, isRight });
      window.respond(now, isRight);
      await new Promise((resolve) => setTimeout(resolve));
      // By default, two long frames pass the moment between questions, and draw as little as can be.
      await window.advance(seconds, rate);
    }
  };
}

/** For a player in real time, who calls `look` and `respond` in the page. */
export async function useMissionEyes(page) {
  await page.addInitScript(`window.solve = ${solve}`);
  await page.addInitScript(installPlayer);
}

/** Frames run only when asked, so that a whole mission takes moments. */
export async function useMissionPlayer(page) {
  await useManualTime(page);
  await page.addInitScript(installPlayer);
}

export const look = (page) => page.evaluate(() => window.look());
export const numberFor = (page, isRight) =>
  page.evaluate((right) => window.numberFor(window.look(), right), isRight);

/**
 * Plays to the end, to a pause, `until` that kind of thing or stage is seen, or for so many `questions`. With
 * `missEvery` 2, every second first try is wrong. Returns what was seen at each first try and each meeting.
 */
export const fly = (page, options = {}) => page.evaluate((given) => window.fly(given), options);
