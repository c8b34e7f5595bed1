import { expectValue, valueOf } from './support/app.js';
import { expect } from './support/fixtures.js';
import { fly, useMissionPlayer } from './support/mission.js';
import {
  addClass,
  cardOf,
  expectSynced,
  goTo,
  makeDeviceLink,
  named,
  signInChild,
  signInTeacher,
  switchChild,
  test,
} from './support/school.js';
import { openRewards } from './support/voyage.js';

test('a crew follows its child through the school’s server, from one device to another @thorough', async ({
  page: teacher,
  school,
  newDevice,
}) => {
  await teacher.goto(school.setUpLink);
  await signInTeacher(teacher, { name: 'Ms Head' });
  await addClass(teacher, 'Room 4', ['Ana Núñez', 'Ben Okafor']);
  const trolley = await makeDeviceLink(teacher);
  const [ana, ben] = [await cardOf(teacher, 'Ana Núñez'), await cardOf(teacher, 'Ben Okafor')];
  await expectSynced(teacher);
  const [first, second] = [await newDevice(), await newDevice()];
  for (const device of [first, second]) {
    await useMissionPlayer(device);
    await device.goto(trolley.link);
  }

  async function flyAndLeave(device) {
    await goTo(device, '/mission');
    await device.getByTestId('start').waitFor();
    await fly(device);
    const rewards = await openRewards(device);
    const level = await device.getByTestId('wing-mate').getAttribute('data-level');
    await goTo(device, '/station');
    const egg = await valueOf(device, 'egg');
    await goTo(device, '/home');
    await expectSynced(device);
    await switchChild(device);
    return { rewards, level, egg };
  }

  await signInChild(first, 'Ana', ana);
  const monday = await flyAndLeave(first);

  await signInChild(second, 'Ana', ana);
  await goTo(second, '/station');
  await expectValue(second, 'egg', monday.egg);
  await expect(second.getByTestId('wing-mate')).toHaveAttribute('data-level', monday.level);
  await expect(second.getByTestId('rewards')).toHaveCount(0);
  const tuesday = await flyAndLeave(second);
  expect(tuesday.rewards).toEqual(
    expect.arrayContaining(['Choose a part for your ship', expect.stringMatching(/hatched/)]),
  );

  await signInChild(first, 'Ana', ana);
  await goTo(first, '/station');
  await expect(named(first, 'creature', monday.egg)).toBeVisible();
  await expectValue(first, 'egg', tuesday.egg);
  await expect(first.getByTestId('wing-mate')).toHaveAttribute('data-level', tuesday.level);
  await expect(first.getByTestId('part')).toHaveAttribute('aria-pressed', 'true');

  await goTo(first, '/home');
  await switchChild(first);
  await signInChild(first, 'Ben', ben);
  await goTo(first, '/station');
  await expectValue(first, 'collected', 1);
  await expect(first.getByTestId('egg')).toHaveCount(0);
});
