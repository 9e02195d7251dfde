import { expect, test } from 'vitest';
import { uploadRequest } from '../../src/discord/kit/upload-request.js';

const body = { content: 'Zoë ♞\r\n--\r\n"' };
const data = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

test("a packed picture is read back whole by Node's own form parser", async () => {
  const request = uploadRequest(body, [{ name: 'board.png', data }]);
  const form = await new Response(request.body as Buffer, { headers: request.headers }).formData();
  const file = form.get('files[0]') as File;
  expect(JSON.parse(form.get('payload_json') as string)).toEqual(body);
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual([
    'board.png',
    'image/png',
    data,
  ]);
});

test.each([[[]], [['game.pgn']], [['a"b.png']], [['one.png', 'two.png']]])(
  '%j is left to discord.js',
  (names) => {
    const files = names.map((name) => ({ name, data }));
    expect(uploadRequest(body, files)).toEqual({ body, files });
  },
);
