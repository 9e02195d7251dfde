import { until } from '../../sandbox/bot-process.js';
import { Member } from '../../sandbox/discord/member.js';
import { Hall } from '../../sandbox/hall.js';
import type { Stage } from '../../sandbox/stage.js';
import { MINUTE } from '../../src/support/time.js';
import { type Finding, ms, times, wallMs } from '../measure.js';
import { largeFile, upload } from './uploads.js';

const PLAYERS = 8;
const UPLOADS = 4;

/** From the start of a Swiss to its first game, alone and while another server's files are being read. */
export async function pairingBesideUploads(stage: Stage): Promise<Finding> {
  const { double } = stage;
  const { world } = double;
  const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`);
  const ready = async (): Promise<() => Promise<number>> => {
    const hall = new Hall(double, world.addGuild(), names);
    const { organiser, channel, players } = hall;
    const card = await organiser.slash(channel, 'event create', {
      name: 'Open',
      format: 'swiss',
      time: '3d',
    });
    for (const player of players) await player.tap(card, /^Join$/);
    return () =>
      wallMs(async () => {
        await organiser.slash(channel, 'event start');
        await until('the first game', () => hall.live.length > 0, MINUTE);
      });
  };
  const [first, second] = [await ready(), await ready()];
  const alone = await first();

  const [uploader, channel] = [new Member(double, world.addUser('Busy')), world.addChannel(world.addGuild())];
  const data = largeFile();
  const uploads = Array.from({ length: UPLOADS }, () => upload(double, uploader, channel, data));
  // By then the pairing thread has gone, so it starts from cold both times.
  await uploads[0];
  const beside = await second();
  await Promise.all(uploads);
  return {
    work: `A round's pairing beside another server's uploads of 5 MB, with a peak of ${Math.round(stage.peakMb())} MB`,
    rookery: ms(beside),
    baseline: ms(alone),
    ratio: times(beside / alone),
    target: 'at most a poll (500 ms) more',
  };
}
