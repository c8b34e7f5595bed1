import { editsOf } from '../../../src/record/edits.ts';
import { ROUND_ID_LENGTH } from '../../../src/record/ids.ts';
import { resultOf } from '../../../src/arithmetic/problem.ts';
import { between, pick, seededRandom } from '../../../src/core/random.ts';
import { FACTS } from '../../../src/learning/facts.ts';

/** Noon on a Friday. */
export const NOW = Date.UTC(2026, 11, 18, 12);
const DAY_MS = 86_400_000;
const STUDENT_ID = 'ADA0000001';

export function typed(fact, correct = true, thinkMs = 2000) {
  return { ...fact, how: 'typed', given: resultOf(fact) + Number(!correct), correct, thinkMs, typingMs: 600 };
}

export function round(daysAgo, answers, figures = {}) {
  const startedAt = NOW - daysAgo * DAY_MS;
  return {
    ...{ activity: 'typing', mode: 'mission', outcome: 'done', score: 0, reached: 0, stars: {} },
    ...{ studentId: STUDENT_ID, revision: 1, startedAt, utcOffset: 0, activeMs: 60_000 },
    ...figures,
    answers: answers.map((answer, index) => ({ ...answer, at: startedAt + index, order: startedAt + index })),
  };
}

/** Nine weeks of a student who works through the tables and speeds up. */
export function termOfPractice() {
  const random = seededRandom(7);
  const modes = [
    {},
    { activity: 'invaders', mode: 'mul-hard-normal', reached: 3, stars: { 1: 3, 2: 2 } },
    {},
    { activity: 'invaders', mode: 'practice-slow-calm-recall', reached: 2, stars: { 1: 1 } },
    { activity: 'defender', mode: 'steady', reached: 5, stars: { 1: 3, 2: 3, 3: 2, 4: 1 } },
    { activity: 'check', mode: '6' },
  ];
  const days = Array.from({ length: 63 }, (_, index) => 63 - index).filter(() => random() < 0.6);
  return days.map((daysAgo, index) => {
    const open = FACTS.mul.slice(0, 140 - 2 * daysAgo);
    const answers = Array.from({ length: 30 }, () => {
      const fact = pick(open, random);
      return typed(fact, fact.left < 4 || random() < 0.85, between(1000, 3500 + 70 * daysAgo, random));
    });
    const mode = modes[index % modes.length];
    const score = mode.activity === 'check' ? 24 - Math.floor(daysAgo / 5) : 50 * index;
    return round(daysAgo, answers, { ...mode, score });
  });
}

/** Opens an address as a student whose rounds are already on the device. The app builds the summary itself. */
export async function openAs(page, address, details = {}, rounds = []) {
  const { name = 'Ada', ...profile } = details;
  await page.goto('./');
  await page.getByTestId('add-student').waitFor();
  await page.evaluate(
    ({ student, rounds }) =>
      new Promise((resolve, reject) => {
        sessionStorage.setItem('fact-fleet:student', student.id);
        indexedDB.open('fact-fleet').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(['records', 'rounds'], 'readwrite');
          transaction.objectStore('records').put(student.edits, ['student', student.id, student.id]);
          for (const round of rounds) transaction.objectStore('rounds').put(round, [student.id, round.id]);
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
        };
      }),
    {
      student: {
        id: STUDENT_ID,
        edits: editsOf({ ownName: name, avatar: 5, ...profile }, {}, NOW - 99 * DAY_MS),
      },
      rounds: rounds.map((round, index) => ({ ...round, id: String(index).padStart(ROUND_ID_LENGTH, '0') })),
    },
  );
  await page.goto(`./?again#${address}`);
}

export function storedRounds(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('fact-fleet').onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction('rounds').objectStore('rounds').getAll();
          request.onsuccess = () => resolve(request.result);
        };
      }),
  );
}
