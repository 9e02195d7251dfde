import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink } from '../../sandbox/live-client.js';
import { Stage } from '../../sandbox/stage.js';
import { Table } from '../../sandbox/table.js';
import { Lesson } from '../helpers/lesson.js';
import { launchChromium } from './chromium.js';
import { DESKTOP, LiveTab, PHONE } from './live-tab.js';

const PGN =
  '1. e4 {The king pawn} e5 (1... c5 {The Sicilian} 2. Nf3 (2. c3!? d5) d6 $10) (1... e6 2. d4 d5) 2. Nf3 Nc6';

let browsers: Browser[];

beforeAll(async () => {
  browsers = await Promise.all([launchChromium(), launchChromium()]);
});
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

/** The owner at a desktop and a pupil on a phone, with the bot in a process of its own. */
async function classroom() {
  const settings = { PUBLIC_URL: `http://127.0.0.1:${await freePort()}` };
  const stage = await Stage.prepare();
  onTestFinished(() => stage.close());
  const { world } = stage.double;
  world.keepsFiles = true;
  await stage.start(settings);
  const lesson = await Lesson.open(
    { world },
    { pgn: PGN, name: 'Open games' },
    Table.in(stage.double, stage.guild),
  );
  const coach = await LiveTab.open(browsers[0]!, await askForLink(lesson.coach, lesson.thread), DESKTOP);
  const pupil = await LiveTab.open(browsers[1]!, await askForLink(lesson.pupil, lesson.thread), PHONE);
  await Promise.all([coach.says('2 following'), pupil.says('2 following')]);
  const look = async (name: string) => {
    for (const [device, tab] of Object.entries({ desktop: coach, phone: pupil })) {
      expect(await tab.axeViolations()).toEqual([]);
      if (process.env.SHOTS)
        await tab.page.screenshot({ path: join(process.env.SHOTS, `${name}-${device}.png`) });
    }
  };
  return { stage, settings, lesson, coach, pupil, look };
}

const shapesOn = (tab: LiveTab, count: number) =>
  expect.poll(() => tab.page.locator('#shapes > :not(.begun)').count(), { timeout: 10_000 }).toBe(count);

test('a desktop, a phone and the chat follow one another through every kind of edit', async () => {
  const { stage, lesson, coach, pupil, look } = await classroom();
  await coach.drag('f1', 'b5');
  await pupil.shows('b5, white bishop');
  await pupil.tap('a7', 'a6');
  await coach.shows('a6, black pawn');
  await coach.type('bishop a4');
  await coach.type('Nf6');
  await pupil.shows('f6, black knight');
  await lesson.send('line go', { to: '3. Bb5' });
  await Promise.all([coach.shows('a7, black pawn'), pupil.shows('a7, black pawn')]);

  await pupil.button('Comment').tap();
  await pupil.page.getByLabel('Comment on 3. Bb5').fill('<img src=x> pins `nothing` yet');
  await coach.button('Mark').click();
  await look('writing');
  await pupil.button('Add').tap();
  await coach.says('<img src=x> pins `nothing` yet');
  await coach.button('! good move').click();
  await pupil.says('3. Bb5!');

  await pupil.button('Draw').tap();
  await pupil.button('Red').tap();
  await pupil.tap('e5', 'e5');
  await pupil.swipe('b5', 'c6');
  await coach.square('f3').hover();
  await coach.page.mouse.down({ button: 'right' });
  await coach.square('e5').hover();
  await coach.page.mouse.up({ button: 'right' });
  await Promise.all([shapesOn(coach, 3), shapesOn(pupil, 3)]);
  await coach.button('Engine').click();
  await coach.says(/The engine, after 3\. Bb5!/);
  await look('drawing');
  await pupil.button('Clear').tap();
  await pupil.button('Draw').tap();
  await shapesOn(coach, 1);
  await coach.button('Undo').click();
  await shapesOn(pupil, 3);
  await lesson.send('line clear');
  await shapesOn(coach, 0);
  await coach.button('Draw').press('Enter');
  await coach.square('d2').focus();
  await coach.press('Enter', 'ArrowUp', 'ArrowUp', 'Enter', 'Escape');
  await shapesOn(pupil, 1);
  expect(await pupil.announced()).toContain('Ada drew a green arrow from d2 to d4 at 3. Bb5!');

  await coach.button('1... e5').click();
  await coach.press('ArrowDown');
  await pupil.shows('c5, black pawn');
  expect((await pupil.announced()).at(-1)).toMatch(/^1\.\.\. c5, .*In a variation\. Comment: The Sicilian/);
  await coach.button('Promote').click();
  await pupil.button(/^1\.\.\. e6/).tap();
  await pupil.button('Delete').tap();
  await pupil.says(/and the 2 moves after it\?/);
  await look('deleting');
  await pupil.button('Delete the line').tap();
  await pupil.says(/only the study's owner can delete it/);
  await coach.button('Delete').click();
  await coach.button('Delete the line').click();
  await pupil.says('Ada deleted the line from 1... e6.');
  await pupil.button('Undo').tap();
  await coach.says('Boris took back a comment on 3. Bb5!');
  await look('undone');
  const moves = (await lesson.moves()).replace(/\{.*?\} ?|\d+\.+ /g, '');
  expect(moves).toMatch(/^e4 c5 \( ?e5 Nf3 Nc6 Bb5(!| \$1) a6 Ba4 Nf6 ?\) Nf3/);
  expect(moves).not.toContain('e6');
  expect(stage.output).not.toMatch(/"level":"(error|warn)"/);
});

test('a member steps about alone, or stays where they are typing, and one tap follows again', async () => {
  const { lesson, coach, pupil, look } = await classroom();
  await pupil.field.fill('d4');
  await coach.drag('f1', 'c4');
  await pupil.says('The others have moved on.');
  await pupil.field.press('Enter');
  await coach.shows('d4, white pawn');
  await coach.shows('f1, white bishop');

  await pupil.button('Go alone').tap();
  await pupil.tap('e5', 'd4');
  await coach.says('Boris played 3... exd4.');
  await Promise.all([pupil.shows('d4, black pawn'), coach.shows('d4, white pawn')]);
  await pupil.button('Follow').tap();
  await pupil.shows('d4, white pawn');

  await lesson.send('studies editors', { who: 'only-me' });
  await pupil.says('Only editors can change this study');
  await pupil.button('Start').tap();
  await coach.type('d6');
  await pupil.says('d6');
  await Promise.all([pupil.shows('e2, white pawn'), coach.shows('d6, black pawn')]);
  await look('alone');
  await pupil.button('Follow').tap();
  await pupil.shows('d6, black pawn');
  await coach.type('Ke5');
  await expect.poll(() => coach.field.inputValue(), { timeout: 10_000 }).toBe('Ke5');

  await lesson.send('studies delete', { confirm: true });
  await pupil.says('This study is closed to you');
});

test('what is done during a kill -9 is stored afterwards, once and in its place', async () => {
  const { stage, settings, lesson, coach, pupil } = await classroom();
  await coach.drag('f1', 'c4');
  await pupil.shows('c4, white bishop');
  await stage.kill('SIGKILL');
  await Promise.all([coach.says(/Connection lost/), pupil.says(/Connection lost/)]);
  await coach.drag('f8', 'c5');
  await coach.drag('b2', 'b4');
  await coach.shows('b4, white pawn, not confirmed');
  await pupil.button('Comment').tap();
  await pupil.page.getByLabel('Comment on 3. Bc4').fill('Italian');
  await pupil.button('Add').tap();
  await stage.start(settings);
  await Promise.all([pupil.shows('b4, white pawn'), coach.shows('b4, white pawn'), coach.says('Italian')]);
  expect(await lesson.moves()).toMatch(/3\. Bc4 \{ \[%anno "Boris"\] Italian \} 3\.\.\. Bc5 4\. b4 \*$/);
});
