import { commentsOf, historyAt, nodeAt, ROOT } from '../../../chess/tree/move-tree.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { word } from '../../../text/wording.js';
import type { OpeningsWalker } from '../../openings/chat/walker.js';
import type { Analyst } from '../analyst.js';
import { mayDeleteComment, mayDeleteLine } from '../apply-edit.js';
import { mayEdit } from '../study.js';
import { editorOf, type Spot, tellStudyRefusal } from './actions.js';
import { ANALYSIS_REFUSALS, deleteLineQuestion, engineMessage, uncommentQuestion } from './views/answers.js';

export interface EngineParts {
  readonly analyst: Analyst;
}

export async function askEngine(
  { analyst }: EngineParts,
  context: Context,
  { study, at }: Spot,
): Promise<void> {
  const { reader, member, guildId, reply } = context;
  const history = historyAt(study.game.tree, at);
  await reply.think('privately');
  const found = await analyst.ask({ member, guildId }, history, study.game.variant);
  if (!found.ok) return reply.tell(word(reader, ANALYSIS_REFUSALS, found.refusal));
  await reply.tell(
    engineMessage(reader, study, {
      at,
      history,
      found: found.value,
      canPlay: mayEdit(study, editorOf(context)),
    }),
  );
}

export function askOpenings(walker: OpeningsWalker, context: Context, { study, at }: Spot): Promise<void> {
  return walker.show(context, { line: historyAt(study.game.tree, at) });
}

export function askToDeleteLine(context: Context, { study, at }: Spot): Promise<void> {
  if (!mayEdit(study, editorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
  if (at === ROOT) return tellStudyRefusal(context, { code: 'needs-a-move' });
  if (!mayDeleteLine(study, context.member.id, at)) return tellStudyRefusal(context, { code: 'others-line' });
  return context.reply.tell(deleteLineQuestion(context.reader, study, at));
}

export function askToUncomment(context: Context, { study, at }: Spot): Promise<void> {
  const all = commentsOf(nodeAt(study.game.tree, at));
  const own = all.filter((comment) => mayDeleteComment(study, context.member.id, comment));
  if (own.length > 0) return context.reply.tell(uncommentQuestion(context.reader, study, at, own));
  return all.length > 0
    ? tellStudyRefusal(context, { code: 'not-the-author' })
    : context.reply.tell(context.reader.say('study-no-comment'));
}
