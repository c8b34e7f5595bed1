import { backupOf, simulateSchool } from '../../scripts/simulate/school.ts';
import { expectAccessible } from './support/app.js';
import { button, choose, chooseFile, confirmImport, openSection, valuesOf } from './support/classroom.js';
import { expect } from './support/fixtures.js';
import { expectSynced, named, signInTeacher, test } from './support/school.js';
import { childFrom, figuresFrom } from './support/worked-out.js';

test.use({ timezoneId: 'UTC' });

test('through a server, two teachers see their classes’ progress, a group and a contest @thorough', async ({
  page: head,
  school,
  newDevice,
}) => {
  const today = Math.floor(Date.now() / 86_400_000);
  const monday = today - ((new Date().getUTCDay() + 6) % 7);
  const simulated = simulateSchool({ ages: [8, 8], classSize: 3, weeks: 2, lastDay: today - 1, seed: 2 });
  const children = simulated.students.map(({ truth, rounds }) => ({
    ...childFrom(rounds(), today),
    className: truth.className,
    name: `${truth.name} ${truth.familyName}`,
  }));
  const inClass = (name) => children.filter(({ className }) => className === name);

  async function expectProgress(page, shown) {
    await openSection(page, 'Progress');
    const { known, gained, slipped, secure } = figuresFrom(shown, today);
    await expect(page.getByTestId('family-totals').locator('td')).toHaveText(
      [known, gained, slipped, secure].map((mean) => String(Math.round(mean * shown.length))),
    );
  }

  await head.goto(school.setUpLink);
  await signInTeacher(head, { name: 'Ms Head' });
  await chooseFile(head, 'backup-file', backupOf(simulated));
  await confirmImport(head);
  await expectSynced(head);
  await openSection(head, 'School');
  await head.getByTestId('invite-teacher').click();
  const teacher = await newDevice();
  await teacher.goto(await head.getByTestId('share-link').inputValue());
  await signInTeacher(teacher, { name: 'Mr Lee', email: 'lee@school.example' });
  await teacher.getByTestId('ask-for-class').waitFor();
  await head.reload();
  await named(head, 'teacher', 'lee@school.example').getByRole('button', { name: 'Classes' }).click();
  await head.getByRole('checkbox', { name: '4B' }).check();
  await button(head, 'Save').click();

  await test.step('each sees the progress of their own classes', async () => {
    await expectProgress(head, children);
    await expectProgress(teacher, inClass('4B'));
    await expect(teacher.getByTestId('progress-heading')).toContainText('All my classes');
  });

  await test.step('a group spans both, and the teacher has the part that is his', async () => {
    const members = [inClass('4A')[0], inClass('4B')[0]];
    await openSection(head, 'Overview');
    await named(head, 'family-heading', 'mul-3').click();
    for (const child of children)
      await head.getByRole('checkbox', { name: child.name }).setChecked(members.includes(child));
    await button(head.getByRole('dialog'), 'Make a group').click();
    await choose(head, '3 times table (4A, 4B)');
    await expectProgress(head, members);
    await expect(head.getByTestId('progress-heading')).toContainText('3 times table (4A, 4B)');
    await expect(head.getByTestId('progress-row')).toHaveCount(2);

    await openSection(teacher, 'Overview');
    await choose(teacher, '3 times table (4B)');
    await expect.poll(() => valuesOf(teacher, 'class-row')).toEqual([members[1].name]);
    await expect(teacher.getByTestId('group-progress')).toContainText('keep to the 3 times table');
    await expect(teacher.getByTestId('assignment-progress')).toContainText('Daily mission');
    await expectProgress(teacher, [members[1]]);
    await expectAccessible(teacher);
  });

  await test.step('he enters his class in her contest, and both see both scores', async () => {
    await openSection(head, 'Contests');
    await head.getByTestId('new-contest').click();
    await head.getByRole('checkbox', { name: '4B' }).uncheck();
    await head.getByRole('radio', { name: 'This week' }).check();
    await head.getByTestId('start-contest').press('Enter');
    await expectSynced(head);
    await openSection(teacher, 'Contests');
    await teacher.getByTestId('enter-contest').click();
    for (const page of [teacher, head])
      for (const name of ['4A', '4B']) {
        const days = inClass(name).flatMap((child) => child.days.filter((day) => day >= monday));
        await expect(named(page, 'contest-side', name)).toHaveAttribute('data-days', String(days.length));
      }
  });
});
