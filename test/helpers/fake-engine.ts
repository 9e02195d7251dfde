import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

/**
 * A UCI program that answers each `go` with the next of `answers`, across its restarts, and repeats the last.
 * An answer is a move, a line with commas, or: die, hang, flood, mute (no evaluation), or `wait MOVE` to think until `release`.
 * A move or a line may end in its score for the side to move, such as `=-40`.
 */
export function fakeEngine(...answers: string[]) {
  return fakeEngineWith([], ...answers);
}

/** The same, with options such as `MultiPV type spin default 1 min 1 max 4`. */
export function fakeEngineWith(options: string[], ...answers: string[]) {
  const greeting = ['id name Fake', ...options.map((option) => `option name ${option}`), 'uciok'].join('\n');
  const folder = scratchFolder();
  const [path, log, gate] = ['engine.cjs', 'log', 'gate'].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  writeFileSync(log, '');
  writeFileSync(
    path,
    `#!${process.execPath}
    const fs = require('node:fs');
    require('node:readline').createInterface({ input: process.stdin }).on('close', () => process.exit()).on('line', (line) => {
      fs.appendFileSync(${JSON.stringify(log)}, line + '\\n');
      if (line === 'uci') console.log(${JSON.stringify(greeting)});
      if (line === 'isready') console.log('readyok');
      if (!line.startsWith('go')) return;
      const answers = ${JSON.stringify(answers)};
      const asked = fs.readFileSync(${JSON.stringify(log)}, 'utf8').match(/^go/gm).length;
      const [scripted, score = 10] = answers[Math.min(asked, answers.length) - 1].split('=');
      const [answer, move = answer] = scripted.split(' ');
      const reply = () => console.log('info depth 1 score cp ' + score + ' pv ' + move.replaceAll(',', ' ') + '\\nbestmove ' + move.split(',')[0]);
      if (answer === 'die') process.exit(1);
      else if (answer === 'flood') process.stdout.write('x'.repeat(200000));
      else if (answer === 'mute') console.log('bestmove e2e4');
      else if (answer === 'wait') { const timer = setInterval(() => fs.existsSync(${JSON.stringify(gate)}) && (clearInterval(timer), reply()), 10); }
      else if (answer !== 'hang') reply();
    });`,
    { mode: 0o755 },
  );
  const heard = (pattern: RegExp) =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter((line) => pattern.test(line));
  return { path, heard, release: () => writeFileSync(gate, '') };
}
