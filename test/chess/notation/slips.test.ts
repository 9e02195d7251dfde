import { expect, test } from 'vitest';
import { type Move, sameMove } from '../../../src/chess/move.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { makeSan } from '../../../src/chess/notation/san.js';
import { readTypedMove } from '../../../src/chess/notation/typed-move.js';
import type { Position } from '../../../src/chess/position.js';
import { ROLES } from '../../../src/chess/role.js';
import { SCALE } from '../../helpers/scale.js';
import { factsOf, sampleMoves } from '../../helpers/spellings.js';

const KEYS = Array.from('abcdefghijklmnopqrstuvwxyzBKNOQRP0123456789 =+#-.,:@');

/** Every text that one key too few, too many, wrong or out of turn makes. */
function slipsOf(text: string) {
  const slips = new Set<string>();
  for (let at = 0; at <= text.length; at++) {
    const [head, rest] = [text.slice(0, at), text.slice(at)];
    slips.add(head + rest.slice(1)).add(head + rest.charAt(1) + rest.charAt(0) + rest.slice(2));
    for (const key of KEYS) slips.add(head + key + rest).add(head + key + rest.slice(1));
  }
  slips.delete(text);
  return slips;
}

const letterOf = (role: string) => (role === 'knight' ? 'n' : role.charAt(0));

/** The texts that spell this move, without their spaces, marks and case. It shares nothing with the reader. */
function spellings(position: Position, move: Move) {
  const { castles, from, targets, role, victim, promotion } = factsOf(position, move);
  const indices = (name: string) => `${8 - Number(name[1])}${name.charCodeAt(0) - 97}`;
  const link = victim ? '[x:]?' : '';
  const piece = `${letterOf(role)}?`;
  const promoted = promotion ? `(=?${letterOf(promotion)})${promotion === 'queen' ? '?' : ''}` : '';
  const forms = targets.flatMap((to) => [
    `${piece}${from}${link}${to}`,
    `${piece}${indices(from)}${link}${indices(to)}`,
    `${letterOf(role)}${from[0]}?${from[1]}?${link}${to}`,
    ...(role === 'pawn' ? [victim ? `${from[0]}${link}${to}?` : to] : []),
    ...(victim ? [`${piece}${from[0]}?${from[1]}?[x:](${letterOf(victim)}|${letterOf(victim)}?${to})`] : []),
  ]);
  if (castles) forms.push(castles === 'short' ? '[o0]{2}' : '[o0]{3}');
  return new RegExp(
    `^(${position.fullmoves})?(${forms.join('|')})${promoted}${link}${promotion ? '((?<![0-9:])=)?' : '=?'}$`,
  );
}

test('a slip of one key plays the same move, or one that it spells, or none', async ({ annotate }) => {
  const wrong: string[] = [];
  let [slips, refused] = [0, 0];
  for (const { position, move, pick } of sampleMoves(5)) {
    if (pick(SCALE > 1 ? 40 : 120) > 0) continue;
    const { from, to, promotion } = factsOf(position, move);
    const indices = [from, to].map((name) => `${8 - Number(name[1])} ${name.charCodeAt(0) - 97}`).join(' ');
    const ending = promotion ? letterOf(promotion) : '';
    const text = [makeSan(position, move), from + to + ending, indices + ending][pick(2) * (1 + pick(2))]!;
    for (const slip of slipsOf(text)) {
      const read = readTypedMove(position, slip);
      slips++;
      if (!read.ok) refused++;
      if (!read.ok || sameMove(read.value, move)) continue;
      const bare = slip.toLowerCase().replace(/[\s+#.,-]/g, '');
      // The beginning of the move that was meant is never another.
      if (text.startsWith(slip) && !promotion && !position.isCastling(move))
        wrong.push(`${slip} for ${text}`);
      else if (!spellings(position, read.value).test(bare))
        wrong.push(`${makeFen(position)}: ${slip} for ${text} played ${makeSan(position, read.value)}`);
    }
  }
  expect(wrong.slice(0, 40)).toEqual([]);
  expect(refused / slips).toBeGreaterThan(0.8);
  await annotate(`${slips} slips`);
});

test('words that name a victim take that piece, and never choose a promotion', async ({ annotate }) => {
  const wrong: string[] = [];
  let [texts, played] = [0, 0];
  for (const { position, move, pick } of sampleMoves(6)) {
    const { role, from, to, victim } = factsOf(position, move);
    if (!victim || (SCALE === 1 && pick(2) > 0)) continue;
    for (const named of ROLES) {
      for (const text of [
        `${role} takes ${named}`,
        `${role} takes a ${named}`,
        `${role} captures the ${named}, check`,
        `take the ${named} with the ${role}`,
        `${from} takes ${named}`,
        `${role} takes ${named} on ${to}`,
        `${role} takes on ${to} the ${named}`,
        `${letterOf(role)}x${letterOf(named)}`.toUpperCase(),
      ]) {
        const read = readTypedMove(position, text);
        const facts = read.ok && factsOf(position, read.value);
        texts++;
        if (facts) played++;
        const isRight = facts
          ? facts.victim === named && (facts.promotion ?? 'queen') === 'queen'
          : !read.ok &&
            (named === victim ? read.refusal.code === 'ambiguous' : !/promotion/.test(read.refusal.code));
        if (!isRight) wrong.push(`${makeFen(position)}: ${text}`);
      }
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(played).toBeGreaterThan(500);
  await annotate(`${texts} texts`);
});

test('a piece that is said to make a capture is never the promotion', () => {
  for (const { position, move } of sampleMoves(7)) {
    const { to, victim } = factsOf(position, move);
    for (const named of victim ? ROLES : []) {
      const read = readTypedMove(position, `take on ${to} with the ${named}`);
      expect(read.ok ? factsOf(position, read.value).role : named).toBe(named);
    }
  }
});
