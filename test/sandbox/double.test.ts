import { expect, onTestFinished, test } from 'vitest';
import { DiscordDouble } from '../../sandbox/discord/double.js';

const button = (id: string) => ({ type: 2, style: 1, label: 'Go', custom_id: id });
const row = (...components: object[]) => ({ type: 1, components });
const options = Array.from({ length: 26 }, (_, index) => ({ label: 'x', value: `${index}` }));

test.each([
  ['nothing wrong', { content: 'hello', components: [row(button('a'))] }, undefined],
  ['no content', {}, 50006],
  ['long content', { content: 'x'.repeat(2001) }, 50035],
  ['six buttons in a row', { components: [row(...'abcdef'.split('').map(button))] }, 50035],
  ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 50035],
  ['26 entries in a menu', { components: [row({ type: 3, custom_id: 'a', options })] }, 50035],
  ['a long nonce', { content: 'x', nonce: 'n'.repeat(26) }, 50035],
])('a message with %s gets code %s', async (_what, body, code) => {
  const double = await DiscordDouble.start();
  onTestFinished(() => double.close());
  const channel = double.world.addChannel(double.world.addGuild());
  const response = await fetch(`${double.environment.DISCORD_API_URL}/v10/channels/${channel.id}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${double.token}` },
    body: JSON.stringify(body),
  });
  expect((await response.json()).code).toBe(code);
});
