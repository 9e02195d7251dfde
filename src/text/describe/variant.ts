import { checksText, explosionText, goalText, pocketLines, pocketText, rulesLines } from '../variant.js';
import type { Answerer } from './question.js';
import { colorsOf, ONLOOKER, OWNER } from './subject.js';

const POCKETS = new RegExp(
  `^(?:pieces )?(?:in )?(?:(${OWNER}) |all |both )?(?:pockets?|hands?|reserves?|drops|promoted(?: pieces)?)$`,
);
const CHECKS = new RegExp(
  `^(?:how many )?(?:(?:${OWNER}) )?(?:checks(?: given| left| so far)?|check count)$`,
);

/** Where the game has no such thing, the answer says so. */
export const variantAnswer: Answerer = (text, { history: { position, lastPly }, side }) => {
  const pockets = POCKETS.exec(text);
  if (pockets) {
    if (!position.extras.pockets) return ['This game has no pockets.'];
    if (!pockets[1]) return pocketLines(position);
    const [color] = colorsOf(pockets[1], side);
    return [color ? pocketText(position, color) : ONLOOKER];
  }
  if (CHECKS.test(text)) return [checksText(position) ?? 'Checks are not counted in this game.'];
  if (/^(hill|goal|finish(ing)?( rank| line)?)$/.test(text))
    return [goalText(position) ?? 'This game has no hill and no finish.'];
  if (/^(last )?(explosion|exploded|blast)$/.test(text))
    return [(lastPly && explosionText(lastPly)) ?? 'The last move blew nothing up.'];
  if (!/^(rules|variant)$/.test(text)) return undefined;
  const rules = rulesLines(position.rules.name);
  return rules.length > 0 ? rules : ['This game is played by the standard rules.'];
};
