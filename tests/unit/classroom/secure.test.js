import { expect, it } from 'vitest';
import { simulateSchool } from '../../../scripts/simulate/school';
import { growthIn } from '../../../src/classroom/figures/growth';
import { readReport } from '../../../src/classroom/reports/report';
import { snapshotOf } from '../../../src/classroom/figures/snapshot';
import { childFrom } from '../../browser/support/worked-out';
import { reportOf, snapshotFrom, studentOf, TODAY } from './school';

const idsOf = (families) => families.map(({ id }) => id);

it.each([6, 9])('the secure families at %i are, day by day, those that the raw answers give', (age) => {
  const { students } = simulateSchool({ ages: [age], classSize: 3, weeks: 4, lastDay: TODAY, seed: age });
  let secured = 0;
  for (const student of students) {
    const rounds = student.rounds();
    const child = childFrom(rounds, TODAY);
    const handedIn = snapshotOf([readReport(reportOf(studentOf(1), rounds)).digest], TODAY);
    for (const snapshot of [snapshotFrom(rounds), handedIn]) {
      const growthBy = (day) => growthIn(snapshot, child.days[0], day);
      expect(child.days.map((day) => idsOf(growthBy(day).secure))).toEqual(child.days.map(child.secureOn));
      expect(idsOf(growthBy(TODAY).start)).toEqual(child.known);
      expect(idsOf(growthBy(TODAY).gained)).toEqual(child.gainedOn(TODAY));
    }
    secured += child.gainedOn(TODAY).length;
  }
  expect(secured).toBeGreaterThan(0);
});
