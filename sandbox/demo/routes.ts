import { z } from 'zod';
import { UserError } from '../../src/support/user-error.js';
import type { DiscordDouble } from '../discord/double.js';
import type { SiteDoubles } from '../sites/doubles.js';
import type { PageFiles } from './build-page.js';
import { receiveFile, sendFile } from './files.js';
import { press, runCommand, seatOf, useApp } from './gestures.js';
import { type Call, type Routes, readBody, sendJson } from './http.js';
import type { Actions } from './page/protocol.js';
import { editAccount, SITE_ACCOUNT, sitesView } from './site-desk.js';
import { snapshotStream } from './snapshots.js';
import { suggestionsFor } from './suggestions.js';
import type { Town } from './town.js';

const JSON_LIMIT = 64 * 1024;

const typed = z.object({ memberId: z.string(), channelId: z.string(), line: z.string() });
const pressed = z.object({
  memberId: z.string(),
  channelId: z.string(),
  messageId: z.string(),
  customId: z.string(),
  value: z.string().optional(),
});

const used = z.object({
  memberId: z.string(),
  channelId: z.string(),
  messageId: z.string(),
  name: z.string(),
});

export function demoRoutes(double: DiscordDouble, sites: SiteDoubles, town: Town, page: PageFiles): Routes {
  const { world } = double;
  return new Map<string, (call: Call) => unknown>([
    ...[...page].map(
      ([path, { type, data }]) =>
        [
          `GET ${path}`,
          ({ response }: Call) => response.writeHead(200, { 'content-type': type }).end(data),
        ] as const,
    ),
    ['GET /events', snapshotStream(town)],
    ['GET /file', (call) => sendFile(world, call)],
    ['POST /file', (call) => receiveFile(world, call)],
    action('sites', z.object({}), async () => sitesView(sites)),
    action('edit-account', SITE_ACCOUNT, async (body) => editAccount(sites, body)),
    action('suggest', typed, (body) => suggestionsFor(seatOf(double, town, body), body.line)),
    action('command', typed, (body) => runCommand(seatOf(double, town, body), body.line)),
    action('use-app', used, (body) => useApp(seatOf(double, town, body), body)),
    action('press', pressed, (body) => press(seatOf(double, town, body), body)),
  ]);
}

function action<Name extends keyof Actions>(
  name: Name,
  schema: z.ZodType<Actions[Name]['request']>,
  run: (body: Actions[Name]['request']) => Promise<Actions[Name]['response']>,
): [string, (call: Call) => Promise<void>] {
  const parse = (bytes: Buffer): Actions[Name]['request'] => {
    try {
      return schema.parse(JSON.parse(bytes.toString()));
    } catch {
      throw new UserError('That request is malformed.');
    }
  };
  return [
    `POST /${name}`,
    async ({ request, response }) =>
      sendJson(response, await run(parse(await readBody(request, JSON_LIMIT)))),
  ];
}
