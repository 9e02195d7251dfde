import assert from 'node:assert/strict';
import { askForLink, LiveClient } from '../sandbox/live-client.js';
import type { Table } from '../sandbox/table.js';

/** Fetches the page with the files that it names, and plays the table's next move on a socket. */
export async function tryLiveBoard(table: Table, move: string): Promise<void> {
  const link = await askForLink(table.mover, table.channel);
  const page = await (await fetch(link)).text();
  const files = [...page.matchAll(/ (?:src|href)="([\w./-]+\.\w+)"/g)].map(([, name = '']) => name);
  assert.ok(
    files.some((name) => name.endsWith('.js')),
    `The page names no script: ${page}`,
  );
  for (const name of [...files, 'white-king.svg'])
    assert.equal((await fetch(new URL(name, link))).status, 200, name);

  const client = await new LiveClient(link).ready();
  assert.equal((await client.type(move))?.kind, 'done');
  await client.leave();
  table.turn = table.turn === 'white' ? 'black' : 'white';
}
