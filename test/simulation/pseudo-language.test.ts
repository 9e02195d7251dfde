import { expect, test } from 'vitest';
import { runnablesOf } from '../../sandbox/demo/command-line.js';
import type { Message } from '../../sandbox/discord/model.js';
import { furnish, live } from '../../sandbox/simulation/habits.js';
import { reportOf } from '../../sandbox/simulation/report.js';
import { type Step, textOf } from '../../sandbox/simulation/step.js';
import { playEachKind } from '../../sandbox/simulation/team-habits.js';
import { DESCRIBE_EXAMPLES } from '../../src/text/describe.js';
import { english } from '../../src/text/english.js';
import { isCut, pseudo } from '../helpers/pseudo-language.js';
import { simulatedClub } from '../helpers/simulation.js';

const STEPS = Number(process.env.STEPS ?? 250);

const wordsOf = (text: string) => text.toLowerCase().match(/\b([a-z]{2,}|v)\b/g) ?? [];
const ENGLISH = new Set(
  wordsOf(
    Object.values(english.language.files)
      .join(' ')
      .replace(/^[\w-]+ =/gm, ''),
  ),
);

/** What is the same in every language: what is typed, Discord's markup, files' names, and what members have written. */
const NO_SENTENCE = /```.*?```|`[^`]*`|<[^>]*>|https?:\S+|\S+\.(png|gif|pgn|csv|trf|json|txt)\b|everyone/gs;
/** Names are data: an opening's from its table, a seat's and a study's as they are stored, a zone's, and the double's. */
const NAME =
  /(?<=^|[·:] |\*\*)[A-Z][^·\nａ-ｚ]*(Opening|Game|Defense|Attack|Gambit|System|Formation)\b[^·\n]*|Computer, (level|rated)|Anonymous|Ada v|Chess club|Arbiters|Rookery|UTC|^[#@].*|\b[A-Z][a-z]+(\/[\w-]+)+/gm;

/** Lists of what can be typed, which every language shares: questions and puzzles' themes. */
const TYPED = new RegExp(`${DESCRIBE_EXAMPLES.join(', ')}|(?<= · )[a-z\\d ]+(, [a-z\\d ]+)+`, 'g');

const shown = (message: Message) =>
  textOf({
    ...message,
    attachments: message.attachments.map((file) => ({ ...file, data: Buffer.alloc(0) })),
  });

test('in a language that is 40% longer, no sentence is made outside the message files and none is cut', {
  timeout: (STEPS + 300) * 500,
}, async () => {
  const simulation = await simulatedClub(Number(process.env.SEED ?? 2), pseudo);
  const { cast, premises } = simulation;
  const faults = new Set<string>();
  const read = (text: string) => {
    for (const line of text.replace(NO_SENTENCE, '').replace(NAME, '').replace(TYPED, '').split('\n')) {
      const stray = wordsOf(line).filter((word) => ENGLISH.has(word));
      if (stray.length > 0) faults.add(`"${stray.join(' ')}" in: ${line.normalize('NFKC')}`);
    }
    if (isCut(text)) faults.add(`cut: ${text.normalize('NFKC')}`);
  };
  simulation.alsoCheck(({ said, suggested }: Step) => {
    for (const message of said) read(shown(message));
    // A suggestion's value is there to be typed.
    for (const { name, value } of suggested) read(name.replace(String(value), ''));
    return [];
  });

  const commands = runnablesOf(premises.double.world.commandsIn(premises.guild.id));
  for (const { description } of [...commands, ...commands.flatMap(({ options }) => options)])
    read(description);
  for (const topic of ['', ...(english.language.files.help!.match(/(?<=^help-topic-)\S+/gm) ?? [])])
    await simulation.send(cast.moderator, cast.open[0]!, 'help', topic ? { topic } : {});
  await furnish(simulation, cast.open[0]!);
  await playEachKind(simulation);
  await live(simulation, simulation.steps + STEPS);
  for (const { name } of premises.double.world.threadsOf(cast.open[0]!)) read(name);

  expect(simulation.counts.get('tap')).toBeGreaterThan(10);
  const { leaguesFinished, matchesFinished, simulsFinished, timesAccepted } = await reportOf(simulation);
  expect([leaguesFinished, matchesFinished, simulsFinished, timesAccepted]).not.toContain(0);
  expect([...faults]).toEqual([]);
});
