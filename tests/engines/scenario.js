// What is tried in each browser engine but Chromium's, which has the whole suite.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveSite } from '../../scripts/serve.ts';
import { solve } from '../browser/support/app.js';
import { until } from './support.js';

const byId = (testId) => `[data-testid="${testId}"]`;

function valuesOf(browser, testId) {
  return browser.run(
    (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.value),
    byId(testId),
  );
}

const valueOf = (browser, testId) => until(testId, async () => (await valuesOf(browser, testId))[0]);
const expectRise = (browser, testId) =>
  until(`a rise in ${testId}`, async () => (await valueOf(browser, testId)) > 0);

async function answerAnInvader(browser, site) {
  await browser.open(`${site.url}#/play/invaders?op=mul&speed=slow&calm=1&recall=1`);
  await browser.click(byId('start'));
  const problem = await valueOf(browser, 'problem');
  // WebDriver's code for Enter.
  await browser.type(`${solve(problem)}\uE007`);
  await expectRise(browser, 'score');
}

async function catchANumber(browser, site) {
  await browser.open(`${site.url}#/play/defender?pace=untimed`);
  await browser.click(byId('start'));
  const number = await valueOf(browser, 'incoming');
  const side = Math.max(...(await valuesOf(browser, 'side')).filter((value) => number % value === 0));
  await browser.run(
    (selector) => document.querySelector(selector).click(),
    `${byId('side')}[data-value="${side}"]`,
  );
  await browser.type(' ');
  await expectRise(browser, 'catches');
}

/** In a new page, so that the count comes from storage. */
async function savedAnswers(browser, site) {
  await until('the save', () => browser.run(() => !Object.keys(localStorage).join().includes('waiting')));
  await browser.open('about:blank');
  await browser.open(`${site.url}?from=classroom#/progress`);
  const count = await valueOf(browser, 'answer-count');
  assert.deepEqual(await valuesOf(browser, 'save-warning'), []);
  return Number(count);
}

async function playSaveAndReopen(browser, site) {
  await browser.open(site.url);
  await until('the service worker', () => browser.run(() => navigator.serviceWorker.controller !== null));
  await browser.click(byId('add-student'));
  await browser.click(byId('student-name'));
  await browser.type('ada');
  await browser.click(byId('save-student'));
  await answerAnInvader(browser, site);
  assert.equal(await savedAnswers(browser, site), 1);

  await site.stop();
  await browser.leave();
  await browser.open(site.url);
  assert.equal(await valueOf(browser, 'student'), 'ada');
  await browser.click(byId('student'));
  await catchANumber(browser, site);
  assert.equal(await savedAnswers(browser, site), 2);
}

/** `start` gives a browser that can `open`, `run`, `click`, `type`, `leave` the app as fully as it can, and `close`. */
export function testEngine(name, start) {
  test(`in ${name} the app plays, saves, and reopens offline`, async (context) => {
    const browser = await start();
    context.after(browser.close);
    context.diagnostic(`${name}: ${browser.version}`);
    const site = await serveSite();
    context.after(site.stop);
    await playSaveAndReopen(browser, site);
  });
}
