import { parseSquare } from '../../../chess/square.js';
import { commentsOf, nodeAt, SHAPE_COLORS, variationStart } from '../../../chess/tree/move-tree.js';
import { NAGS, type Nag } from '../../../chess/tree/nags.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { MENU_LIMIT } from '../../../discord/kit/components.js';
import type { Context } from '../../../discord/kit/invocation.js';
import {
  choice,
  flag,
  integer,
  matching,
  type Option,
  required,
  text,
} from '../../../discord/kit/options.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../text/phrases.js';
import type { Phrase, Reader } from '../../../text/reader.js';
import type { Drafts } from '../drafts.js';
import { moveId, movesLike } from '../move-lookup.js';
import { mayEdit, type StudyEdit } from '../study.js';
import { STUDY_LIMITS } from '../values.js';
import { editorOf, type Spot } from './actions.js';
import type { ChapterActions } from './chapters.js';
import { askEngine, askOpenings, askToDeleteLine, askToUncomment } from './line-actions.js';
import type { BoardParts } from './taps.js';
import { moveLabel, readingMessage } from './views/answers.js';

export interface LineParts extends BoardParts {
  readonly chapters: ChapterActions;
  readonly drafts: Drafts;
  readonly suggesting: WorkQueue;
}

const NO_MARK = 'none';

/** `/line`: what is done to the moves of the thread's study. */
export function lineCommands(parts: LineParts): Command[] {
  const { actions, chapters, drafts, browsing: queue, suggesting } = parts;

  const moveOption = (description: Phrase): Option<string | undefined> =>
    text(description, async (invocation, typed) => {
      const found = await suggesting.run(invocation, async () => {
        const study = await chapters.studyHere(invocation);
        if (!study) return [];
        const { tree } = study.game;
        return backgroundStep(() =>
          movesLike(tree, typed, study.cursor, MENU_LIMIT).map((node) => ({
            name: moveLabel(invocation.reader, study, node),
            value: `#${moveId(study, node.id)}`,
          })),
        );
      });
      return found.ok ? found.value : [];
    });
  // It suggests nothing. Being asked to is the only way to learn when a member began to write.
  const anyText = text('study-text-option', async (invocation, typed) => {
    await suggesting.run(invocation, async () => {
      const study = await chapters.studyHere(invocation);
      if (study) drafts.typing(study.id, invocation, typed, { chapter: study.chapter, node: study.cursor });
    });
    return [];
  });
  // Discord's client holds it to the length, so nobody types a comment in vain. It is never cut short.
  const comment = {
    ...anyText,
    definition: { ...anyText.definition, max_length: STUDY_LIMITS.commentLength },
  };
  const at = moveOption('study-at-option');
  const color = choice('study-color-option', SHAPE_COLORS);

  /** `editOf` gives an edit, or what is wrong with the command. */
  function editing(
    context: Context,
    named: string | undefined,
    editOf: (spot: Spot) => StudyEdit | string,
  ): Promise<void> {
    return actions.typed(context, named, (spot) => {
      const edit = editOf(spot);
      return typeof edit === 'string' ? context.reply.tell(edit) : actions.edit(context, spot.study, edit);
    });
  }

  return [
    command({
      name: 'line go',
      description: 'study-line-go-command',
      options: { to: required(moveOption('study-line-go-to-option')) },
      queue,
      run: (context, { to }) =>
        actions.typed(context, to, ({ study, at: node }) =>
          mayEdit(study, editorOf(context))
            ? actions.edit(context, study, { type: 'go', at: node })
            : actions.showPrivately(context, study, { at: node, isFlipped: study.isFlipped }),
        ),
    }),
    command({
      name: 'line comment',
      description: 'study-line-comment-command',
      options: { text: required(comment), at },
      queue,
      run: (context, values) =>
        actions.typed(context, values.at, ({ study, at: shown }) => {
          const begun = drafts.take(study.id, context);
          const node = values.at === undefined ? (begun?.node ?? shown) : shown;
          const { id, chapter } = { ...study, ...begun };
          return actions.edit(context, { id, chapter }, { type: 'comment', at: node, text: values.text });
        }),
    }),
    command({
      name: 'line uncomment',
      description: 'study-line-uncomment-command',
      options: { at, number: integer('study-line-uncomment-number-option', 1, 999_999_999) },
      queue,
      run: (context, { at: named, number }) =>
        actions.typed(context, named, (spot) =>
          number !== undefined &&
          commentsOf(nodeAt(spot.study.game.tree, spot.at)).some(({ id }) => id === number)
            ? actions.edit(context, spot.study, { type: 'uncomment', at: spot.at, commentId: number })
            : askToUncomment(context, spot),
        ),
    }),
    command({
      name: 'line mark',
      description: 'study-line-mark-command',
      options: {
        mark: required(
          text('study-line-mark-option', (invocation, typed) =>
            matching(typed, [
              { name: NO_MARK, value: NO_MARK },
              ...NAGS.map((one) => ({ name: markLabel(invocation.reader, one), value: `$${one.nag}` })),
            ]),
          ),
        ),
        at,
      },
      queue,
      run: (context, { mark, at: named }) =>
        editing(context, named, (spot) => markEdit(context.reader, spot, mark.trim())),
    }),
    command({
      name: 'line arrow',
      description: 'study-line-arrow-command',
      options: {
        from: required(text('study-line-arrow-from-option')),
        to: required(text('study-line-arrow-to-option')),
        color,
        at,
      },
      queue,
      run: (context, values) =>
        editing(context, values.at, (spot) =>
          drawEdit(context.reader, spot, values.from, values.to, values.color),
        ),
    }),
    command({
      name: 'line circle',
      description: 'study-line-circle-command',
      options: { square: required(text('study-line-circle-square-option')), color, at },
      queue,
      run: (context, values) =>
        editing(context, values.at, (spot) =>
          drawEdit(context.reader, spot, values.square, values.square, values.color),
        ),
    }),
    command({
      name: 'line clear',
      description: 'study-line-clear-command',
      options: { at },
      queue,
      run: (context, values) => editing(context, values.at, (spot) => ({ type: 'erase', at: spot.at })),
    }),
    command({
      name: 'line promote',
      description: 'study-line-promote-command',
      options: { at, main: flag('study-line-promote-main-option') },
      queue,
      guard: 'by-time',
      run: (context, { at: named, main = false }) =>
        editing(context, named, (spot) => {
          const start = variationStart(spot.study.game.tree, spot.at);
          return start
            ? { type: 'promote', at: start.id, toMainLine: main }
            : context.reader.say('study-main-line-already');
        }),
    }),
    command({
      name: 'line delete',
      description: 'study-line-delete-command',
      options: { at, confirm: flag('study-line-delete-confirm-option') },
      queue,
      guard: 'by-time',
      // Unless it is named, the move may not be the one that was meant.
      run: (context, { at: named, confirm }) =>
        actions.typed(context, named, (spot) =>
          confirm && named !== undefined
            ? actions.edit(context, spot.study, {
                type: 'delete',
                at: spot.at,
                seenNextId: spot.study.game.tree.nextId,
              })
            : askToDeleteLine(context, spot),
        ),
    }),
    command({
      name: 'line undo',
      description: 'study-line-undo-command',
      guard: 'by-time',
      queue,
      // It names the start, as it needs no move, and the one on the board may just have been deleted.
      run: (context) => editing(context, 'start', () => ({ type: 'undo' })),
    }),
    command({
      name: 'line engine',
      description: 'study-line-engine-command',
      options: { at },
      guard: 'by-time',
      run: (context, values) => actions.typed(context, values.at, (spot) => askEngine(parts, context, spot)),
    }),
    command({
      name: 'line openings',
      description: 'study-line-openings-command',
      options: { at },
      queue,
      run: (context, values) =>
        actions.typed(context, values.at, (spot) => askOpenings(parts.walker, context, spot)),
    }),
    command({
      name: 'line read',
      description: 'study-line-read-command',
      options: {
        what: choice('study-line-read-what-option', ['comments', 'moves']),
        at,
        page: integer('study-line-read-page-option', 1, 1000),
      },
      queue,
      run: (context, { what = 'comments', at: named, page = 1 }) =>
        actions.typed(context, named, async (spot) =>
          context.reply.tell(
            await backgroundStep(() => readingMessage(context.reader, spot.study, spot.at, what, page)),
          ),
        ),
    }),
    command({
      name: 'line flip',
      description: 'study-line-flip-command',
      queue,
      guard: 'by-time',
      run: (context) =>
        editing(context, undefined, ({ study }) => ({ type: 'flip', isFlipped: !study.isFlipped })),
    }),
  ];
}

function markLabel(reader: Reader, { sign, nag }: Nag): string {
  return `${sign} · ${reader.say(`tree-mark-${nag}`)}`;
}

function markEdit(reader: Reader, { at }: Spot, typed: string): StudyEdit | string {
  if (typed.toLowerCase() === NO_MARK) return { type: 'mark', at, nag: undefined };
  const named = NAGS.find((one) =>
    [one.sign, reader.say(`tree-mark-${one.nag}`), markLabel(reader, one), ...(one.also ?? [])].some(
      (name) => name.toLowerCase() === typed.toLowerCase(),
    ),
  );
  const nag = named?.nag ?? Number(/^\$(\d{1,3})$/.exec(typed)?.[1]);
  return nag >= 1 && nag <= 255
    ? { type: 'mark', at, nag }
    : reader.say('study-not-a-mark', { typed: quoted(typed) });
}

function drawEdit(
  reader: Reader,
  { at }: Spot,
  start: string,
  end: string,
  color: (typeof SHAPE_COLORS)[number] = 'green',
): StudyEdit | string {
  const [from, to] = [start, end].map((typed) => parseSquare(typed.trim().toLowerCase()));
  if (from !== undefined && to !== undefined) return { type: 'draw', at, shapes: [{ color, from, to }] };
  return reader.say('study-not-a-square', { typed: quoted(from === undefined ? start : end) });
}
