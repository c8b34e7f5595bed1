import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { textFaults } from './legibility.js';

export const SIZES = [
  [320, 568],
  [360, 640],
  [844, 390],
  [768, 1024],
  [1180, 820],
  [1366, 768],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));

export const valueOf = (page, testId) => page.getByTestId(testId).getAttribute('data-value');

export const expectValue = (page, testId, value) =>
  expect(page.getByTestId(testId)).toHaveAttribute(
    'data-value',
    value instanceof RegExp ? value : String(value),
  );

/** From the picker. Ends on the home screen, with the student chosen. */
export async function addStudent(page, name) {
  await page.getByTestId('add-student').click();
  await page.getByTestId('student-name').fill(name);
  await page.getByTestId('save-student').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
}

/** Works a problem out from its text, as a player does. */
export function solve(text) {
  const [left, symbol, right, , result] = text.split(' ');
  const [a, b, c] = [left, right, result].map(Number);
  const direct = { '+': a + b, '−': a - b, '×': a * b, '÷': a / b };
  const missing = { '+': c - a, '−': a - c, '×': c / a, '÷': a / c };
  return (right === '?' ? missing : direct)[symbol];
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    document.getAnimations().forEach((animation) => animation.cancel());
    const results = await window.axe.run({ preload: false, rules: { 'target-size': { enabled: true } } });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
    );
  });
  expect(violations).toEqual([]);
}

/** Nothing reaches past the window's sides, no control's text spills out of it, and all text can be read. */
export async function expectToFit(page) {
  const faults = await page.evaluate(() => {
    const spills = [...document.querySelectorAll('.button, .face')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `spills: ${element.textContent}`);
    return document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways', ...spills] : spills;
  });
  expect([...faults, ...(await textFaults(page))]).toEqual([]);
}
