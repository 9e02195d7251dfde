#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { NOTATION_SETTINGS } from '../chess/notation/language.js';
import { variantNamed } from '../chess/notation/variant-name.js';
import { VARIANTS, type Variant } from '../chess/variant.js';
import { codeOf, messageOf } from '../support/user-error.js';
import { VERSION } from '../support/version.js';
import type { EraseOptions } from './erase.js';

function variantOption(): Option {
  return new Option('--variant <name>', `the rules to go by: ${VARIANTS.join(', ')}`).argParser((name) => {
    const variant = variantNamed(name);
    if (!variant) throw new InvalidArgumentError(`The variants are ${VARIANTS.join(', ')}.`);
    return variant;
  });
}

function sampleSize(text: string): number {
  if (/^[1-9](?:\d{0,8}|\d{0,2}(?:[,_]\d{3}){1,2})$/.test(text)) return Number(text.replace(/\D/g, ''));
  throw new InvalidArgumentError('Give a whole number of puzzles, such as 100000.');
}

function idOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((id, earlier: string | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('Give one at a time.');
    if (/^[1-9]\d{0,18}$/.test(id)) return id;
    throw new InvalidArgumentError(
      "An id is up to 19 digits. With Discord's Developer Mode on, choose Copy ID.",
    );
  });
}

// Each command loads only what it needs, so `perft` does not wait for Discord or the database.
const program = new Command('rookery').description('Chess in a Discord server').version(VERSION);

program
  .command('start')
  .description('migrate the database, register the commands and serve')
  .action(async () => (await import('./start.js')).start());

program
  .command('play')
  .description('play a game between two people at this terminal')
  .option('--fen <fen>', 'start from this position')
  .addOption(variantOption())
  .addOption(
    new Option('--notation <language>', "the language of the piece letters (auto: English, and the system's)")
      .choices(NOTATION_SETTINGS)
      .default('auto'),
  )
  .action(async (options: { fen?: string; variant?: Variant; notation: string }) =>
    (await import('./play.js')).play(options, options.notation),
  );

program
  .command('perft')
  .description('count the legal lines of a given length')
  .argument('<depth>', 'the length, in plies')
  .option('--fen <fen>', 'start from this position')
  .addOption(variantOption())
  .action(async (depth: string, options: { fen?: string; variant?: Variant }) =>
    (await import('./perft.js')).printPerft(depth, options),
  );

program
  .command('pgn')
  .description('check each game of a PGN file')
  .argument('<file>', 'the file, or - for standard input')
  .option('--json', 'print a JSON line for each game')
  .action(async (file: string, options: { json?: true }) =>
    (await import('./pgn.js')).checkPgn(file, options.json ?? false),
  );

program
  .command('render')
  .description("draw a board, or a replay of a PGN file's first game")
  .argument('[file]', 'a PGN file')
  .option('--fen <fen>', 'draw this position')
  .addOption(variantOption())
  .requiredOption('--out <file>', 'a .png or .gif file to write')
  .action(async (file: string | undefined, options: { fen?: string; variant?: Variant; out: string }) =>
    (await import('./render.js')).render(file, options),
  );

program
  .command('review')
  .description('have the engine review each game of a PGN file')
  .argument('<file>', 'the file, or - for standard input')
  .option('--json', 'print a JSON line for each game')
  .action(async (file: string, options: { json?: true }) =>
    (await import('./review.js')).review(file, options.json ?? false),
  );

program
  .command('predict')
  .description("say how a person of each mover's rating would have moved, in each game of a PGN file")
  .argument('<file>', 'the file, or - for standard input')
  .option('--json', 'print a JSON line for each game')
  .action(async (file: string, options: { json?: true }) =>
    (await import('./predict.js')).predict(file, options.json ?? false),
  );

program
  .command('pair')
  .description("pair the next round of a Swiss, by FIDE's Dutch system")
  .argument('<file>', 'a TRF file, or - for standard input')
  .option('--json', 'print the round as one JSON line')
  .action(async (file: string, options: { json?: true }) =>
    (await import('./pair.js')).printPairing(file, options.json ?? false),
  );

program
  .command('standings')
  .description("rank a tournament's players, with FIDE's tie-breaks")
  .argument('<file>', 'a TRF file, or - for standard input')
  .option('--json', 'print a JSON line for each player')
  .action(async (file: string, options: { json?: true }) =>
    (await import('./standings.js')).printStandings(file, options.json ?? false),
  );

program
  .command('puzzles')
  .description('manage the puzzles')
  .command('import')
  .description("load Lichess's puzzle CSV, plain or .zst")
  .argument('<file>', 'the file, its http or https address, or - for standard input')
  .option('--sample <N>', 'keep only N good puzzles, spread evenly over ratings and themes', sampleSize)
  .action(async (file: string, { sample }: { sample?: number }) =>
    (await import('./puzzles.js')).importPuzzleFile(file, sample),
  );

program
  .command('backup')
  .description('copy the SQLite database, also while the bot runs')
  .argument('<file>', 'the copy to write, or - for standard output')
  .action(async (file: string) => {
    // Half a backup is a failure.
    if (file === '-') process.stdout.off('error', leaveQuietly);
    await (await import('./operator.js')).backup(file);
  });

program
  .command('restore')
  .description('replace the SQLite database with a backup, keeping the old one beside it')
  .argument('<file>', 'the backup, or - for standard input')
  .action(async (file: string) => (await import('./operator.js')).restore(file));

program
  .command('restored')
  .description('say that the database was put back by other means, such as pg_restore')
  .argument('[replaced]', 'the file or URL of the database that it replaces, whose deletions are repeated')
  .action(async (replaced?: string) => (await import('./operator.js')).restored(replaced));

program
  .command('erase')
  .description('erase what is stored about a member or a server, also while the bot runs')
  .addOption(idOption('--member <id>', "the member's Discord id").conflicts('server'))
  .addOption(idOption('--server <id>', "the server's Discord id"))
  .option('--yes', 'do not ask first')
  .action(async (options: EraseOptions) => (await import('./erase.js')).eraseCommand(options));

program
  .command('transfer')
  .description('copy the SQLite database into an empty PostgreSQL one')
  .argument('<url>', 'its postgresql:// URL')
  .action(async (url: string) => (await import('./operator.js')).transfer(url));

program
  .command('doctor')
  .description('check the set-up, and say how to mend it')
  .addOption(idOption('--channel <id>', "also try each kind of the bot's requests in this channel"))
  .action(async ({ channel }: { channel?: string }) => (await import('./operator.js')).doctor(channel));

program
  .command('health')
  .description('ask the running bot whether it is well, at HEALTH_PORT')
  .action(async () => (await import('./operator.js')).health());

/** A reader such as `head` may close the pipe early. */
function leaveQuietly(error: Error): void {
  process.exit(codeOf(error) === 'EPIPE' ? 0 : 1);
}
process.stdout.on('error', leaveQuietly);

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`, () => process.exit(1));
}
