import { checksText, explosionText, goalText, pocketLines, pocketText, rulesLines } from '../variant.js';
import type { Answerer } from './question.js';
import { colorsOf, OWNER } from './subject.js';

const POCKETS = new RegExp(
  `^(?:pieces )?(?:in )?(?:(${OWNER}) |all |both )?(?:pockets?|hands?|reserves?|drops|promoted(?: pieces)?)$`,
);
const CHECKS = new RegExp(
  `^(?:how many )?(?:(?:${OWNER}) )?(?:checks(?: given| left| so far)?|check count)$`,
);

/** Where the game has no such thing, the answer says so. */
export const variantAnswer: Answerer = (text, { reader, history: { position, lastPly }, side }) => {
  const pockets = POCKETS.exec(text);
  if (pockets) {
    if (!position.extras.pockets) return [reader.say('describe-no-pockets')];
    if (!pockets[1]) return pocketLines(reader, position);
    const [color] = colorsOf(pockets[1], side);
    return [color ? pocketText(reader, position, color) : reader.say('describe-onlooker')];
  }
  if (CHECKS.test(text)) return [checksText(reader, position) ?? reader.say('describe-checks-not-counted')];
  if (/^(hill|goal|finish(ing)?( rank| line)?)$/.test(text))
    return [goalText(reader, position) ?? reader.say('describe-no-goal')];
  if (/^(last )?(explosion|exploded|blast)$/.test(text))
    return [(lastPly && explosionText(reader, lastPly)) ?? reader.say('describe-no-explosion')];
  if (!/^(rules|variant)$/.test(text)) return undefined;
  const rules = rulesLines(reader, position.rules.name);
  return rules.length > 0 ? rules : [reader.say('describe-standard-rules')];
};
