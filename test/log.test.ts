import { expect, test } from 'vitest';
import { parseConfig } from '../src/app/config.js';
import { createLogger } from '../src/app/log.js';

function logged(settings: Record<string, string>, isTTY: boolean, text = 'Ready', key = 'key') {
  let output = '';
  const log = createLogger(parseConfig(settings), { isTTY, write: (line) => (output += line) });
  log.warn({ name: text, nested: { [key]: [text] }, err: new Error(text) }, text);
  return output;
}

test.each([
  ['', true, false],
  ['', false, true],
  ['JSON', true, true],
  ['pretty', false, false],
])('with LOG_FORMAT %j and a terminal %s, JSON is %s', (LOG_FORMAT, isTTY, isJson) => {
  expect(logged({ LOG_FORMAT }, isTTY)).toMatch(
    isJson ? /^{"level":"warn".*"msg":"Ready"}\n$/ : /^\[[\d :-]+\] WARN.*: Ready/,
  );
});

test('lines for people hold no secret', () => {
  const settings = { DISCORD_TOKEN: 'a.b.c', DATABASE_URL: 'postgresql://club:p%22word@127.0.0.1/chess' };
  const output = logged(settings, true, 'a.b.c p"word /webhooks/1/private');
  expect(output).toContain('[secret] [secret] /webhooks/1/[secret]');
  expect(output).not.toMatch(/a\.b\.c|word|private/);
});

test("a member's text can neither steer the terminal nor forge an entry", () => {
  const text = 'a\u001b[2J\u009b31m\r\b\u202e\\u001b\\\u001b\n[2027-01-01 00:00:00] INFO: forged';
  const [pretty, json] = [logged({}, true, text, text), logged({}, false, text, text)];
  expect((pretty + json).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(pretty.match(/^\S/gm)).toHaveLength(1);
  expect(JSON.parse(json).msg).toBe(text);
});
