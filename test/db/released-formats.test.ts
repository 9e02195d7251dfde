import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Member } from '../../sandbox/discord/member.js';
import { runSql } from '../../sandbox/postgres.js';
import { everyRow } from '../../sandbox/rows.js';
import { openDatabase } from '../../src/db/database.js';
import { emptyClub } from '../helpers/club.js';
import { POSTGRES_URL } from '../helpers/scratch.js';

// Each folder was written by `npm run freeze-format` at a release. An edited migration fails here on its checksum.
const FORMATS = 'test/fixtures/formats';

test.each(readdirSync(FORMATS))(
  'a database of format %s opens whole, and the buttons posted from it work',
  async (format) => {
    const scene = JSON.parse(readFileSync(`${FORMATS}/${format}/scene.json`, 'utf8'));
    const club = await emptyClub();
    const url = club.settings.DATABASE_URL!;
    if (POSTGRES_URL) await runSql(url, readFileSync(`${FORMATS}/${format}/postgresql.sql`, 'utf8'));
    else copyFileSync(`${FORMATS}/${format}/sqlite.db`, url.slice('file:'.length));

    const database = await openDatabase(url, 'tool');
    const rows = await everyRow(database.db);
    await database.close();
    expect(rows).toMatchObject(scene.rows);
    expect(Object.entries<object[]>(scene.rows).filter(([, stored]) => stored.length === 0)).toEqual([]);

    const guild = club.world.addGuild(scene.guildId);
    const { result, review, board, challenge, view, daily, puzzle } = scene.messages;
    for (const message of [result, review, board, challenge, view, daily, puzzle]) {
      club.world.addChannel(guild, { id: message.channel_id });
      club.world.messages.set(message.id, message);
    }
    const [white, black] = [new Member(club.double, scene.white), new Member(club.double, scene.black)];
    await club.start();

    expect((await white.tap(board, /Accept draw/)).content).toMatch(/Draw by agreement[^]*d5[^]*Ratings:/);
    expect((await black.tap(challenge, /Accept/)).content).toMatch(/accepted/);
    expect((await black.tap(result, /Rematch/)).content).toMatch(/rematch/);
    expect((await black.tap(review, /PGN/)).attachments[0]?.data.toString()).toMatch(/Nf6 \$4/);
    expect((await white.tap(view, /Next/)).content).toMatch(/1\. c4/);
    expect((await white.tap(await white.tap(puzzle, /Queen h5/), /f7/)).content).toMatch(/Solved!/);
    expect((await black.tap(daily, /Solve/)).content).toMatch(/Find the best move/);
  },
);
