import type { Attachment } from 'discord.js';
import { REVIEW } from '../../../discord/board/ids.js';
import { isPublicHere } from '../../../discord/games/audiences.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { LINK_OPTION } from '../../../discord/games/start-options.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context, TapContext } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { choice, file, integer, text } from '../../../discord/kit/options.js';
import { REVIEW_PLY_LIMIT } from '../../../engine/score.js';
import { SITES, type Site } from '../../../sites/site.js';
import { backgroundStep } from '../../../support/background-step.js';
import { clamp } from '../../../support/clamp.js';
import { type Result, refuse } from '../../../support/result.js';
import type { Edge } from '../../edge-parts.js';
import { ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import type { Focus } from '../../focus/focus.js';
import type { Files } from '../../viewer/chat/files.js';
import { flawsOf, turningPoints } from '../analysis.js';
import type { LastReviews } from '../last-reviews.js';
import { peoplesSides, type Reviewed } from '../reviewed.js';
import type { Mistakes, RetrySide } from '../source.js';
import { type Presentation, type ReviewFlow, reviewedOutside } from './flow.js';
import { RETRY, TURNING_POINT } from './views/ids.js';
import { annotatedPgnMessage, summaryMessage } from './views/summary.js';
import { turningPointMessage, turningPointSubject } from './views/turning-point.js';
import { withheldText } from './views/withheld.js';

interface Needs extends Edge<'games' | 'gameChoice' | 'gameLinks' | 'settings'> {
  readonly flow: ReviewFlow;
  readonly mistakes: Mistakes;
  readonly lastReviews: LastReviews;
  readonly files: Files;
  readonly sessions: ExerciseSessions;
  readonly focus: Focus;
}

type Way = (context: Context, reviewed: Reviewed) => Presentation;

interface Named {
  readonly game: string | undefined;
  readonly file: Attachment | undefined;
  readonly pgn: string | undefined;
  readonly number: number | undefined;
}

const MOST_GAMES_IN_A_FILE = 10_000;
const YES_OR_NO = /^\s*(?:(true|yes)|false|no)\s*$/i;

export function reviewCommands(needs: Needs): Handlers {
  const { flow, mistakes, lastReviews, games, gameChoice, gameLinks, files, sessions, settings, focus } =
    needs;

  /** A member's private copy of a viewed game gets a private review. */
  const summary =
    (isPrivateCopy = false): Way =>
    (context, reviewed) => ({
      async first(message) {
        const isPublic = reviewed.record ? await isPublicHere(context, reviewed.record) : !isPrivateCopy;
        return context.reply[isPublic ? 'post' : 'tell'](message);
      },
      async show(analysis, send) {
        const { words } = await settings.member(context.member.id);
        await send(await backgroundStep(() => summaryMessage(context.reader, reviewed, analysis, words)));
      },
    });

  const pgn: Way = ({ reader, reply }, reviewed) => ({
    first: (message) => reply.tell(message),
    show: async (analysis, send) =>
      send(await backgroundStep(() => annotatedPgnMessage(reader, reviewed, analysis))),
  });

  const turningPoint =
    (wanted: number, how: 'tell' | 'update'): Way =>
    (context, reviewed) => ({
      first: (message) => context.reply[how](message),
      async show(analysis, send) {
        const flaws = await backgroundStep(() =>
          turningPoints(flawsOf(reviewed.history, analysis), peoplesSides(reviewed)),
        );
        if (flaws.length === 0)
          return send({
            content: lines(
              context.reader.say('review-no-turning-point'),
              withheldText(context.reader, reviewed.history, analysis),
            ),
          });
        const point = clamp(wanted, 1, flaws.length);
        await focus.note(context, turningPointSubject(reviewed, flaws[point - 1]!, context.member.id));
        const chosen = await settings.member(context.member.id);
        return send(
          await backgroundStep(() => turningPointMessage(context.reader, reviewed, flaws, point, chosen)),
        );
      },
    });

  const retry =
    (side: RetrySide): Way =>
    (context, reviewed) => ({
      first: (message) => context.reply.tell(message),
      async show(analysis, send) {
        const opened = await mistakes.first(learnerOf(context), reviewed, analysis, side);
        await (opened.ok ? sessions.begin(context, opened, { send }) : send({ content: opened.refusal }));
      },
    });

  /** Puts the game of a link, or the member's latest on a site, in `pgn`. If that fails, the member has been told. */
  async function withPgnFetched(
    context: Context,
    { site, ...given }: Named & { readonly link: string | undefined; readonly site: Site | undefined },
  ): Promise<Named | void> {
    const { game, link, pgn: paste, file: upload, number } = given;
    if (site && (game ?? link ?? paste ?? upload ?? number) !== undefined)
      return context.reply.tell(context.reader.say('review-site-alone'));
    if (site) {
      const latest = await gameLinks.latest(context, site);
      return latest && { ...given, pgn: latest.pgn };
    }
    const found = await gameLinks.asMoves(context, given);
    const inPlayOn = found?.followed?.inPlayOn;
    return inPlayOn ? tellRefusal(context, { code: 'site-game-help', site: inPlayOn }) : found;
  }

  /** `isFollowUp` asks for a part of a review, which is then of the one that the member is looking at. */
  async function find(
    context: Context,
    { game, file: upload, pgn: paste, number }: Named,
    isFollowUp: boolean,
  ): Promise<Result<Reviewed, string>> {
    const source = upload ?? paste;
    if (!source && !number) {
      const last =
        isFollowUp && !game && (await lastReviews.of(context, await games.latest(context.channelId)));
      return last ? flow.byKey(learnerOf(context), last) : flow.playedHere(context, game);
    }
    if (game || (upload && paste)) return refuse(context.reader.say('review-one-source'));
    const index = number && number - 1;
    return reviewedOutside(
      await (source
        ? files.keepAndFind(context, source, index)
        : files.inLatestFile(context.reader, context.member.id, index!)),
    );
  }

  async function show(context: Context, found: Result<Reviewed, string>, way: Way): Promise<void> {
    if (!found.ok) return context.reply.tell(found.refusal);
    await lastReviews.note(context, found.value.key);
    await flow.present(context, found.value, way(context, found.value));
  }

  async function tapped(context: TapContext, key: string, way: Way): Promise<void> {
    await show(context, await flow.byKey(learnerOf(context), key), way);
  }

  return {
    commands: [
      command({
        name: 'review',
        description: 'review-command',
        options: {
          game: gameChoice.option(),
          point: integer('review-point-option', 1, REVIEW_PLY_LIMIT),
          pgn: text('review-pgn-option'),
          link: LINK_OPTION,
          site: choice('review-site-option', SITES),
          file: file('review-file-option'),
          number: integer('review-number-option', 1, MOST_GAMES_IN_A_FILE),
          retry: choice('review-retry-option', ['mine', 'white', 'black']),
        },
        async run(context, given) {
          const [isYesOrNo, isYes] = YES_OR_NO.exec(given.pgn ?? 'no') ?? [];
          const named = await withPgnFetched(context, { ...given, pgn: isYesOrNo ? undefined : given.pgn });
          if (!named) return;
          const way = [
            isYes && pgn,
            given.point && turningPoint(given.point, 'tell'),
            given.retry && retry(given.retry),
          ].find((one) => typeof one === 'function');
          await show(context, await find(context, named, way !== undefined), way ?? summary());
        },
      }),
    ],
    controls: [
      control(REVIEW, (context, { game, part }) =>
        tapped(
          context,
          game,
          { summary: summary(context.isPrivate), pgn, points: turningPoint(1, 'tell') }[part],
        ),
      ),
      control(TURNING_POINT, (context, { game, point }) =>
        tapped(context, game, turningPoint(point, 'update')),
      ),
      control(RETRY, (context, { game, side }) => tapped(context, game, retry(side))),
    ],
  };
}
