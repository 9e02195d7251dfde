import { localSan } from '../../../chess/notation/language.js';
import type {
  StudyMessage,
  StudyPageRefusal,
  StudyReply,
  StudyServerMessage,
} from '../../../features/study/live/protocol.js';
import { editNewsText, STUDY_REFUSALS } from '../../../features/study/text.js';
import { type Wording, word } from '../../../text/wording.js';
import type { Answered, SharedRefusal } from '../../protocol.js';
import { reader } from '../reader.js';
import { type Answer, questionTold, refusalTold, SHARED_REFUSALS, told } from './answers.js';

export type StudyView = Omit<StudyMessage, 'news'> & {
  readonly news: { readonly id: number; readonly text: string } | null;
};

/** It is worded as it is shown, since that takes the position. */
export type OpeningsAnswer = Answered<Extract<StudyReply, { kind: 'openings' }>>;

export type StudyUpdate =
  Exclude<StudyServerMessage, { type: 'study' | 'answer' }> | StudyView | Answer | OpeningsAnswer;

const REFUSALS: Wording<StudyPageRefusal | SharedRefusal> = {
  ...SHARED_REFUSALS,
  ...STUDY_REFUSALS,
  'no-moves': 'study-no-moves',
  'unfit-for-engine': 'study-unfit-for-engine',
  'move-gone': 'page-move-gone',
  'page-closed': 'page-closed',
  'too-often': (_reader, { limit, what }) =>
    reader.say(what === 'edits' ? 'page-too-many-edits' : 'page-too-many-steps', { limit }),
};

/** Words a message of a study's socket. */
export function studyWording(message: StudyServerMessage): StudyUpdate {
  if (message.type === 'answer') return answerOf(message);
  if (message.type !== 'study') return message;
  const { news } = message;
  const text = news && editNewsText(reader, news);
  // A move's own mark, such as `!?`, ends the sentence.
  return { ...message, news: text ? { id: news.id, text: /[!?.]$/.test(text) ? text : `${text}.` } : null };
}

function answerOf(answer: Answered<StudyReply>): Answer | OpeningsAnswer {
  const { type, id } = answer;
  if (answer.kind === 'done' || answer.kind === 'openings') return answer;
  if (answer.kind === 'refused')
    return { type, id, ...refusalTold(word(reader, REFUSALS, answer.refusal), answer.likely) };
  if (answer.kind === 'question') return { type, id, ...questionTold(answer) };
  const { after, lines, best } = answer;
  const heading = reader.say('study-engine-after', {
    move: after ? localSan(after, best.notation) : reader.say('tree-start'),
  });
  const text = [
    heading,
    ...lines.map(({ score, san }) => `\`${score}\` ${localSan(san, best.notation)}`),
  ].join('\n');
  return { type, id, ...told(text, best) };
}
