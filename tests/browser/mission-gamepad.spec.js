import { FACTS } from '../../src/learning/facts.ts';
import { expect, test } from './support/fixtures.js';
import { useMissionPlayer } from './support/mission.js';
import { knowing, openVoyage } from './support/voyage.js';

/** Runs in the page: a child who holds a standard gamepad, and steers by what the screen shows. */
function installGamepad() {
  const BUTTONS = { a: 0, trigger: 7, up: 12, down: 13, left: 14, right: 15 };
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  let onPoll;
  navigator.getGamepads = () => (onPoll?.(), [{ mapping: 'standard', axes: [0, 0], buttons }]);
  const value = (testId) => Number(document.querySelector(`[data-testid=${testId}]`).dataset.value);

  async function press(name) {
    for (const pressed of [true, false]) {
      buttons[BUTTONS[name]].pressed = pressed;
      await new Promise((resolve) => (onPoll = () => setTimeout(resolve)));
    }
  }

  async function steer(wayNow) {
    for (let presses = 0, way; (way = wayNow()); await press(way))
      if (++presses > 8) throw new Error(`Pressing ${way} does not get there`);
    await press('a');
  }

  function wayToKey(name) {
    const [from, to] = [document.activeElement, document.querySelector(`.keypad .key-${name}`)];
    if (!from.matches('.keypad button:focus-visible')) return 'up';
    const [here, there] = [from, to].map((key) => key.getBoundingClientRect());
    if (there.top >= here.bottom || there.bottom <= here.top) return there.top > here.top ? 'down' : 'up';
    return from !== to && (there.left > here.left ? 'right' : 'left');
  }

  const pass = () => new Promise((resolve) => setTimeout(resolve)).then(() => window.advance(1, 4));

  window.playByGamepad = async () => {
    const kinds = new Set();
    for (let seen, sent = 0; (seen = window.look()).kind !== 'result'; await pass()) {
      const number = ['chosen', 'caught', 'typed'].includes(seen.kind) && window.numberFor(seen);
      const lane = () => seen.choices.indexOf(value('aim')) - seen.choices.indexOf(number);
      kinds.add(seen.kind);
      if (seen.kind === 'instructions' || seen.kind === 'meeting') await press('a');
      if (seen.kind === 'chosen') await steer(() => lane() !== 0 && (lane() > 0 ? 'left' : 'right'));
      if (seen.kind === 'caught') await steer(() => value('facing') !== number && 'right');
      if (seen.kind !== 'typed') continue;
      for (const digit of String(number)) await steer(() => wayToKey(digit));
      await (sent++ % 2 ? press('trigger') : steer(() => wayToKey('enter')));
    }
    return [...kinds];
  };
}

for (const [family, assault, viewport] of [
  ['mul-7', 'typed', { width: 360, height: 640 }],
  ['mul-6', 'caught', { width: 844, height: 390 }],
])
  test(`a gamepad flies a whole run to ${family}, at ${viewport.width} px @thorough`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await useMissionPlayer(page);
    await page.addInitScript(installGamepad);
    await openVoyage(
      page,
      '/mission',
      { families: [family], schoolYear: 4 },
      knowing(FACTS.mul.slice(0, 24)),
    );
    await expect(page.getByTestId('start')).toBeFocused();
    // A grown-up's click comes first, after which a browser shows no focus by itself.
    await page.evaluate(() =>
      addEventListener('mousedown', (event) => event.preventDefault(), { once: true }),
    );
    await page.mouse.click(2, 2);
    expect(await page.evaluate('playByGamepad()')).toEqual(
      expect.arrayContaining(['instructions', 'chosen', assault, 'typed']),
    );
    await expect(page.getByTestId('result')).toContainText(/Right first time(\d+) of \1/);
  });
