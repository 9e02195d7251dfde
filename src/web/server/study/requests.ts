import { History } from '../../../chess/history.js';
import { localSan } from '../../../chess/notation/language.js';
import { isNullMove } from '../../../chess/notation/pgn-words.js';
import { lineSan } from '../../../chess/notation/san.js';
import { parseUci } from '../../../chess/notation/uci.js';
import { historyAt, type NodeId, nodeAt } from '../../../chess/tree/move-tree.js';
import { childBy } from '../../../chess/tree/tree-edits.js';
import type { LiveLinks } from '../../../service/live-links.js';
import { mayEdit, type StudyEdit } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import { RateLimit } from '../../../support/rate-limit.js';
import { describe, notUnderstoodText } from '../../../text/describe.js';
import { english } from '../../../text/english.js';
import { moveName } from '../../../text/move-names.js';
import type { Chat, StudyDesk } from '../../ports.js';
import type { EditRequest } from '../../study-protocol.js';
import { LIMITS } from '../limits.js';
import { choiceOf, questionIn, type Reply, refused, refusedWith, typedMove } from '../replies.js';
import type { Follower } from './follower.js';
import type { Following } from './following.js';

const PLIES_OF_A_LINE = 8;
const MOVE_DELETED = refusedWith('That move is no longer in the study.');

export interface StudyRequestsParts {
  readonly studies: StudyDesk;
  readonly following: Following;
  readonly links: LiveLinks;
  readonly chat: Chat;
}

/** Turns what a page asks into an edit of the study, which alone decides. */
export class StudyRequests {
  private readonly steps = new RateLimit({ limit: LIMITS.stepsAMinute, what: 'steps', period: 'minute' });
  private readonly edits = new RateLimit({ limit: LIMITS.editsAMinute, what: 'edits', period: 'minute' });

  constructor(private readonly parts: StudyRequestsParts) {}

  async edit(follower: Follower, request: EditRequest): Promise<Reply> {
    const { following } = this.parts;
    const { room, member, connection } = follower;
    const isStep = request.edit.type === 'go';
    const tooOften = await (isStep ? this.steps : this.edits).take(member.id);
    if (tooOften)
      return refusedWith(
        `You can make ${tooOften.limit} ${tooOften.what} ${tooOften.period}. Wait a moment.`,
      );
    const restsOnRole =
      room.study.editors.roleId !== null && !mayEdit(room.study, { member, hasRole: () => false });
    if (restsOnRole) await following.refreshRoles(follower);
    if (!connection.isOpen && !connection.hasPeerLeft) return refusedWith('This page has been closed.');
    // In a large study, replaying a line and storing the tree take long enough for a game to notice.
    const reply = await (isStep
      ? this.apply(follower, request)
      : backgroundStep(() => this.apply(follower, request)));
    room.show(follower);
    return reply;
  }

  async analyse({ room: { study }, member, notation }: Follower, at: NodeId): Promise<Reply> {
    const { tree } = study.game;
    if (!tree.nodes.has(at)) return MOVE_DELETED;
    const history = await backgroundStep(() => historyAt(tree, at));
    const found = await this.parts.studies.analyse(member.id, study, history);
    if (!found.ok) return refusedWith(found.refusal);
    const lines = found.value.map(({ score, moves }) => {
      const plies = History.from(history.position, moves.slice(0, PLIES_OF_A_LINE)).plies();
      return `\`${score}\` ${localSan(lineSan(plies), notation)}`;
    });
    const choices = found.value.map(({ moves }) => choiceOf(history.position, moves[0]!, notation));
    return {
      kind: 'told',
      text: [
        `The engine, after ${localSan(moveName(english, tree, nodeAt(tree, at)), notation)}`,
        ...lines,
      ].join('\n'),
      // An engine may report one first move twice while it is changing its mind.
      moves: [...new Map(choices.map((choice) => [choice.move, choice])).values()],
    };
  }

  private async apply(follower: Follower, request: EditRequest): Promise<Reply> {
    const { studies, links, chat } = this.parts;
    const { room, pass, member } = follower;
    const edit = editOf(follower, request);
    if ('kind' in edit) return edit;
    const actor = { member, requestId: chat.newRequestId(), hasRole: (id: string) => follower.hasRole(id) };
    const receipt = links.ofStudies.receipt(pass, request.page, request.id);
    const whyNot = await studies.edit(pass.studyId, actor, edit, receipt);
    if (whyNot) return refusedWith(whyNot);
    const node = edit.type === 'play' ? childBy(room.study.game.tree, edit.at, edit.step) : undefined;
    return { kind: 'done', node };
  }
}

/** A move is read in the position that its sender saw, wherever the shared board is by now. */
function editOf({ room, notation }: Follower, { at, edit }: EditRequest): StudyEdit | Reply {
  if (edit.type === 'undo') return edit;
  if (edit.type === 'mark') return { type: 'mark', at, nag: edit.nag };
  if (edit.type !== 'play' && edit.type !== 'text') return { ...edit, at };
  const { tree } = room.study.game;
  if (!tree.nodes.has(at)) return MOVE_DELETED;
  const history = historyAt(tree, at);
  const play = { type: 'play', at, isAside: edit.isAside } as const;
  if (edit.type === 'play') {
    const step = parseUci(history.position, edit.move);
    return step ? { ...play, step } : refused({ code: 'not-legal' });
  }
  const question = questionIn(edit.text);
  if (question !== undefined)
    return {
      kind: 'told',
      text: describe(english, history, question, false) ?? notUnderstoodText(english, question.trim()),
      moves: [],
    };
  if (isNullMove(edit.text.trim())) return { ...play, step: 'pass' };
  const step = typedMove(history, edit.text, notation);
  return 'kind' in step ? step : { ...play, step };
}
