import { parseSquare } from '../../../chess/square.js';
import { commentsOf, nodeAt, SHAPE_COLORS, variationStart } from '../../../chess/tree/move-tree.js';
import { NAGS, type Nag } from '../../../chess/tree/nags.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { MENU_LIMIT } from '../../../discord/kit/components.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import {
  choice,
  flag,
  integer,
  matching,
  type Option,
  required,
  text,
} from '../../../discord/kit/options.js';
import { mayEdit, STUDY_LIMITS, type Study, type StudyEdit } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../text/phrases.js';
import type { Drafts } from '../drafts.js';
import { moveLabel, movesLike } from '../move-lookup.js';
import type { Studies } from '../studies.js';
import { readingMessage } from '../views/answers.js';
import { askEngine, askToDeleteLine, askToUncomment } from './line-actions.js';
import { actorOf, type Spot } from './table.js';
import type { BoardParts } from './taps.js';

export interface LineParts extends BoardParts {
  readonly studies: Studies;
  readonly drafts: Drafts;
  readonly suggesting: WorkQueue;
}

const NO_MARK = 'none';

/** `/line`: what is done to the moves of the thread's study. */
export function lineCommands(parts: LineParts): Command[] {
  const { table, studies, drafts, browsing: queue, suggesting } = parts;

  async function studyHere(invocation: Invocation): Promise<Study | undefined> {
    const id = await studies.idIn(invocation.channelId);
    return id === undefined ? undefined : studies.readFor(askerOf(invocation), id);
  }

  const moveOption = (description: string): Option<string | undefined> =>
    text(description, async (invocation, typed) => {
      const found = await suggesting.run(invocation, async () => {
        const study = await studyHere(invocation);
        if (!study) return [];
        const { tree } = study.game;
        return backgroundStep(() =>
          movesLike(tree, typed, study.cursor, MENU_LIMIT).map((node) => ({
            name: moveLabel(tree, node),
            value: `#${node.id}`,
          })),
        );
      });
      return found.ok ? found.value : [];
    });
  // It suggests nothing. Being asked to is the only way to learn when a member began to write.
  const anyText = text('What you have to say', async (invocation, typed) => {
    await suggesting.run(invocation, async () => {
      const study = await studyHere(invocation);
      if (study) drafts.typing(study.id, invocation, typed, study.cursor);
    });
    return [];
  });
  // Discord's client holds it to the length, so nobody types a comment in vain. It is never cut short.
  const comment = {
    ...anyText,
    definition: { ...anyText.definition, max_length: STUDY_LIMITS.commentLength },
  };
  const at = moveOption("Which move, such as 12... Nf6 (the board's if left out)");
  const color = choice('Its colour (green if left out)', SHAPE_COLORS);

  /** `editOf` gives an edit, or what is wrong with the command. */
  function editing(
    context: Context,
    named: string | undefined,
    editOf: (spot: Spot) => StudyEdit | string,
  ): Promise<void> {
    return table.typed(context, named, (spot) => {
      const edit = editOf(spot);
      return typeof edit === 'string' ? context.reply.tell(edit) : table.edit(context, spot.study, edit);
    });
  }

  return [
    command({
      name: 'line go',
      description: 'Take the board to a move. If you are no editor, only your own copy goes',
      options: { to: required(moveOption('A move such as 12... Nf6, or start, back, next or end')) },
      queue,
      run: (context, { to }) =>
        table.typed(context, to, ({ study, at: node }) =>
          mayEdit(study, actorOf(context))
            ? table.edit(context, study, { type: 'go', at: node })
            : table.showPrivately(context, study, { at: node, isFlipped: study.isFlipped }),
        ),
    }),
    command({
      name: 'line comment',
      description: 'Comment on a move',
      options: { text: required(comment), at },
      queue,
      run: (context, values) =>
        editing(context, values.at, (spot) => {
          const begunAt = drafts.take(spot.study.id, context);
          const node = values.at === undefined ? (begunAt ?? spot.at) : spot.at;
          return { type: 'comment', at: node, text: values.text };
        }),
    }),
    command({
      name: 'line uncomment',
      description: 'Delete a comment of yours, or any if the study is yours',
      options: {
        at,
        number: integer("The comment's number, to delete it without being asked", 1, 999_999_999),
      },
      queue,
      run: (context, { at: named, number }) =>
        table.typed(context, named, (spot) =>
          number !== undefined &&
          commentsOf(nodeAt(spot.study.game.tree, spot.at)).some(({ id }) => id === number)
            ? table.edit(context, spot.study, { type: 'uncomment', at: spot.at, commentId: number })
            : askToUncomment(context, spot),
        ),
    }),
    command({
      name: 'line mark',
      description: 'Mark a move as good or bad, or judge the position',
      options: {
        mark: required(
          text('Such as !, ?!, +- or none', (_invocation, typed) =>
            matching(typed, [
              { name: NO_MARK, value: NO_MARK },
              ...NAGS.map((one) => ({ name: markLabel(one), value: `$${one.nag}` })),
            ]),
          ),
        ),
        at,
      },
      queue,
      run: (context, { mark, at: named }) => editing(context, named, (spot) => markEdit(spot, mark.trim())),
    }),
    command({
      name: 'line arrow',
      description: 'Draw an arrow on the position',
      options: {
        from: required(text('A square, such as g1')),
        to: required(text('A square, such as f3')),
        color,
        at,
      },
      queue,
      run: (context, values) =>
        editing(context, values.at, (spot) => drawEdit(spot, values.from, values.to, values.color)),
    }),
    command({
      name: 'line circle',
      description: 'Draw a circle on a square',
      options: { square: required(text('Such as d5')), color, at },
      queue,
      run: (context, values) =>
        editing(context, values.at, (spot) => drawEdit(spot, values.square, values.square, values.color)),
    }),
    command({
      name: 'line clear',
      description: "Clear the position's arrows and circles",
      options: { at },
      queue,
      run: (context, values) => editing(context, values.at, (spot) => ({ type: 'erase', at: spot.at })),
    }),
    command({
      name: 'line promote',
      description: 'Put a variation before the line that it branches from',
      options: { at, main: flag('Make it the main line, however deep it is') },
      queue,
      guard: 'by-time',
      run: (context, { at: named, main = false }) =>
        editing(context, named, (spot) => {
          const start = variationStart(spot.study.game.tree, spot.at);
          return start
            ? { type: 'promote', at: start.id, toMainLine: main }
            : 'That is the main line already.';
        }),
    }),
    command({
      name: 'line delete',
      description: 'Delete a move and all that follows it',
      options: { at, confirm: flag('With at: delete it without being asked') },
      queue,
      guard: 'by-time',
      // Unless it is named, the move may not be the one that was meant.
      run: (context, { at: named, confirm }) =>
        table.typed(context, named, (spot) =>
          confirm && named !== undefined
            ? table.edit(context, spot.study, {
                type: 'delete',
                at: spot.at,
                seenNextId: spot.study.game.tree.nextId,
              })
            : askToDeleteLine(context, spot),
        ),
    }),
    command({
      name: 'line undo',
      description: "Take back your last edit, or anyone's if the study is yours",
      guard: 'by-time',
      queue,
      // It names the start, as it needs no move, and the one on the board may just have been deleted.
      run: (context) => editing(context, 'start', () => ({ type: 'undo' })),
    }),
    command({
      name: 'line engine',
      description: "Ask for the engine's best lines, privately",
      options: { at },
      guard: 'by-time',
      run: (context, values) => table.typed(context, values.at, (spot) => askEngine(parts, context, spot)),
    }),
    command({
      name: 'line read',
      description: "Read all of a move's comments, or all of the study's moves, privately",
      options: {
        what: choice('Comments if left out', ['comments', 'moves']),
        at,
        page: integer('Which page', 1, 1000),
      },
      queue,
      run: (context, { what = 'comments', at: named, page = 1 }) =>
        table.typed(context, named, async (spot) =>
          context.reply.tell(await backgroundStep(() => readingMessage(spot.study, spot.at, what, page))),
        ),
    }),
    command({
      name: 'line flip',
      description: 'Turn the shared board round',
      queue,
      guard: 'by-time',
      run: (context) =>
        editing(context, undefined, ({ study }) => ({ type: 'flip', isFlipped: !study.isFlipped })),
    }),
  ];
}

function markLabel({ sign, meaning }: Nag): string {
  return `${sign} · ${meaning}`;
}

function markEdit({ at }: Spot, typed: string): StudyEdit | string {
  if (typed.toLowerCase() === NO_MARK) return { type: 'mark', at, nag: undefined };
  const named = NAGS.find((one) =>
    [one.sign, one.meaning, markLabel(one), ...(one.also ?? [])].some(
      (name) => name.toLowerCase() === typed.toLowerCase(),
    ),
  );
  const nag = named?.nag ?? Number(/^\$(\d{1,3})$/.exec(typed)?.[1]);
  return nag >= 1 && nag <= 255
    ? { type: 'mark', at, nag }
    : `${quoted(typed)} is not a mark. Give one such as \`!\`, \`?!\`, \`+-\` or \`$14\`, or \`none\`, or choose a suggestion.`;
}

function drawEdit(
  { at }: Spot,
  start: string,
  end: string,
  color: (typeof SHAPE_COLORS)[number] = 'green',
): StudyEdit | string {
  const [from, to] = [start, end].map((typed) => parseSquare(typed.trim().toLowerCase()));
  if (from !== undefined && to !== undefined) return { type: 'draw', at, shapes: [{ color, from, to }] };
  return `${quoted(from === undefined ? start : end)} is not a square. Give one from \`a1\` to \`h8\`.`;
}
