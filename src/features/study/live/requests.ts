import { setTimeout as sleep } from 'node:timers/promises';
import { History } from '../../../chess/history.js';
import { oneLine } from '../../../chess/notation/pgn-comment.js';
import { isNullMove } from '../../../chess/notation/pgn-words.js';
import { lineSan } from '../../../chess/notation/san.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import { parseUci } from '../../../chess/notation/uci.js';
import { historyAt, nodeAt } from '../../../chess/tree/move-tree.js';
import { childBy } from '../../../chess/tree/tree-edits.js';
import { scoreText } from '../../../engine/score.js';
import { backgroundStep } from '../../../support/background-step.js';
import { RateLimit } from '../../../support/rate-limit.js';
import { type Clocks, MINUTE, SECOND } from '../../../support/time.js';
import { moveNotation } from '../../../text/move-names.js';
import { choicesOf, countedFromNow, questionIn, refused, typedMove } from '../../../web/server/replies.js';
import type { Edge } from '../../edge-parts.js';
import type { Openings } from '../../openings/openings.js';
import { Analyst } from '../analyst.js';
import { emptyChapter } from '../seeds.js';
import { Studies } from '../studies.js';
import { mayEdit, type StudyEdit } from '../study.js';
import type { StudyStore } from '../study-store.js';
import type { Follower } from './follower.js';
import type { EditRequest, Inquiry, StudyReply } from './protocol.js';

/** By one member, in all studies. */
export const PER_MINUTE = { steps: 900, edits: 120 } as const;

const PLIES_OF_A_LINE = 8;
/** A page has to ask Discord about each channel whose games are to count. */
const MOST_CHANNELS = 50;
/** A lesson goes on while Discord is slow. */
const LONGEST_WAIT_FOR_ROLES = 2 * SECOND;

export interface StudyRequestsParts extends Clocks, Edge<'links' | 'chat' | 'tasks' | 'browsing'> {
  readonly openings: Openings;
  readonly studies: Studies;
  readonly store: StudyStore;
  readonly analyst: Analyst;
}

/** Turns what a page asks into an edit of the study, which alone decides. */
export class StudyRequests {
  private readonly steps = new RateLimit({ limit: PER_MINUTE.steps, what: 'steps', period: 'minute' });
  private readonly edits = new RateLimit({ limit: PER_MINUTE.edits, what: 'edits', period: 'minute' });

  constructor(private readonly parts: StudyRequestsParts) {}

  async edit(follower: Follower, request: EditRequest): Promise<StudyReply> {
    const { room, member, connection } = follower;
    const isStep = request.edit.type === 'go';
    const tooOften = await (isStep ? this.steps : this.edits).take(member.id);
    if (tooOften) return refused({ ...tooOften, code: 'too-often' });
    const restsOnRole =
      room.study.editors.roleId !== null && !mayEdit(room.study, { member, hasRole: () => false });
    if (restsOnRole) await this.refreshRoles(follower);
    if (!connection.isOpen && !connection.hasPeerLeft) return refused({ code: 'page-closed' });

    // In a large study, replaying a line and storing the tree take long enough for a game to notice.
    const reply = await (isStep
      ? this.apply(follower, request)
      : backgroundStep(() => this.apply(follower, request)));
    room.show(follower);
    return reply;
  }

  async browse(follower: Follower, { chapter }: Inquiry): Promise<StudyReply> {
    const { store, browsing, now } = this.parts;
    const { room, member, link } = follower;
    const ran = await browsing.run({ member, guildId: link.guildId }, () =>
      backgroundStep(() => store.read(link.targetId, { chapter })),
    );
    if (!ran.ok) return refused(countedFromNow(ran.refusal, now()));
    if (!ran.value) return refused({ code: 'chapter-gone' });
    follower.browsing = ran.value;
    room.show(follower);
    return { kind: 'done' };
  }

  async engine(follower: Follower, { chapter, at }: Inquiry): Promise<StudyReply> {
    const { member, notation } = follower;
    const study = follower.room.seenBy(follower);
    if (study.chapter !== chapter) return refused({ code: 'other-chapter' });
    const { analyst, now } = this.parts;
    const { tree, variant } = study.game;
    if (!tree.nodes.has(at)) return refused({ code: 'move-gone' });
    const history = await backgroundStep(() => historyAt(tree, at));
    const { position } = history;
    const found = await analyst.ask({ member, guildId: study.guildId }, history, variant);
    if (!found.ok) return refused(countedFromNow(found.refusal, now()));
    return {
      kind: 'analysis',
      after: moveNotation(tree, nodeAt(tree, at)),
      lines: found.value.map(({ score, moves }) => ({
        score: scoreText(score),
        san: lineSan(History.from(position, moves.slice(0, PLIES_OF_A_LINE)).plies()),
      })),
      best: choicesOf(
        position,
        found.value.map(({ moves }) => moves[0]!),
        notation,
      ),
    };
  }

  async openings(follower: Follower, { chapter, at }: Inquiry): Promise<StudyReply> {
    const { openings, browsing, now } = this.parts;
    const { member, link } = follower;
    const study = follower.room.seenBy(follower);
    if (study.chapter !== chapter) return refused({ code: 'other-chapter' });
    const { tree } = study.game;
    if (!tree.nodes.has(at)) return refused({ code: 'move-gone' });
    let asked = 0;
    const canSee = async (placeId: string): Promise<boolean> =>
      asked++ < MOST_CHANNELS && (await follower.accessTo(placeId))?.canSee === true;
    const asker = { member, memberId: member.id, guildId: link.guildId, canSee };
    const ran = await browsing.run(asker, async () =>
      openings.after(asker, await backgroundStep(() => historyAt(tree, at))),
    );
    return ran.ok ? { kind: 'openings', found: ran.value } : refused(countedFromNow(ran.refusal, now()));
  }

  private async refreshRoles({ access }: Follower): Promise<void> {
    const { steady, tasks } = this.parts;
    if (steady() - access.checkedAt < MINUTE) return;
    access.checkedAt = steady();
    const check = access.check();
    tasks.run("A follower's roles", check);
    await Promise.race([check, sleep(LONGEST_WAIT_FOR_ROLES, undefined, { ref: false })]);
  }

  private async apply(follower: Follower, request: EditRequest): Promise<StudyReply> {
    const { studies, links, chat } = this.parts;
    const { room, link } = follower;
    const edit = editOf(follower, request);
    if ('kind' in edit) return edit;
    const actor = { ...follower, requestId: chat.newRequestId() };
    const edited = await studies.edit(
      { id: link.targetId, chapter: request.chapter },
      actor,
      edit,
      links.receipt(link, request.page, request.id),
    );
    // One that has been applied already, or changes nothing, is not refused.
    if (!edited.ok && edited.refusal.code !== 'unchanged') return refused(edited.refusal);
    const isShown = edit.type === 'play' && room.study.chapter === request.chapter;
    const node = isShown ? childBy(room.study.game.tree, edit.at, edit.step) : undefined;
    return { kind: 'done', node };
  }
}

/** A move is read in the position that its sender saw, wherever the shared board is by now. */
function editOf(follower: Follower, { chapter, at, edit }: EditRequest): StudyEdit | StudyReply {
  if (edit.type === 'undo' || edit.type === 'open-chapter' || edit.type === 'remove-chapter') return edit;
  if ('name' in edit)
    return edit.type === 'add-chapter'
      ? { type: 'add-chapters', chapters: [emptyChapter(oneLine(edit.name))] }
      : { type: edit.type, name: edit.name };
  if (edit.type === 'mark') return { type: 'mark', at, nag: edit.nag };
  if (edit.type !== 'play' && edit.type !== 'text') return { ...edit, at };

  const study = follower.room.seenBy(follower);
  if (study.chapter !== chapter) return refused({ code: 'other-chapter' });
  const { tree } = study.game;
  if (!tree.nodes.has(at)) return refused({ code: 'move-gone' });
  const history = historyAt(tree, at);
  const play = { type: 'play', at, isAside: edit.isAside } as const;
  if (edit.type === 'play') {
    const step = parseUci(history.position, edit.move);
    return step ? { ...play, step } : refused({ code: 'not-legal' });
  }

  const question = questionIn(edit.text);
  if (question !== undefined)
    return { kind: 'question', question, history: storeHistory(history), isOver: false };
  if (isNullMove(edit.text.trim())) return { ...play, step: 'pass' };
  const step = typedMove(history, edit.text, follower.notation);
  return 'kind' in step ? step : { ...play, step };
}
