import type { GameSummary } from '../../service/game-lists.js';
import { scoreText, tallyText } from '../../words/outcome.js';
import { shortened } from '../../words/phrases.js';
import { GAMES_PAGE } from '../board/ids.js';
import { command, control, type Feature, type Invocation } from '../kit/feature.js';
import { boldName, channelLink, lines, mention, relativeTime, smallPrint } from '../kit/markup.js';
import type { Message } from '../kit/message.js';
import { integer, member } from '../kit/options.js';
import { PAGE_SIZE, pageCount, pagingRows } from '../kit/paging.js';
import type { Services } from '../services.js';

export function gameListing({ lists }: Services): Feature {
  async function listing(invocation: Invocation, playerId: string, page: number): Promise<Message> {
    const { guildId, member: asker } = invocation;
    const { items, total } = await lists.page(guildId, playerId, (page - 1) * PAGE_SIZE, PAGE_SIZE);
    const pages = pageCount(total);
    if (page > pages) return listing(invocation, playerId, pages);
    const isOwn = playerId === asker.id;
    if (total === 0)
      return {
        content: `${isOwn ? 'You have' : `${mention(playerId)} has`} no games in this server yet. Start one with \`/challenge\`.`,
      };

    const score = tallyText(await lists.tally(guildId, asker.id, isOwn ? undefined : playerId));
    return {
      content: lines(
        isOwn ? '**Your games**' : `**Games of** ${mention(playerId)}`,
        ...items.map((game) => gameLine(game, playerId, isOwn)),
        isOwn ? `Your record: ${score}.` : `Head to head, you have ${score}.`,
        pages > 1 && smallPrint(`Page ${page} of ${pages}`),
      ),
      rows: pagingRows(page, pages, (other) => GAMES_PAGE.make({ player: playerId, page: other })),
    };
  }

  return {
    commands: [
      command({
        name: 'games',
        description: 'List live and finished games, with those awaiting you first',
        options: {
          player: member('Whose games, with your score against them (yours if left out)'),
          page: integer('Which page', 1, 100_000),
        },
        run: async (context, { player, page = 1 }) =>
          context.reply.tell(await listing(context, (player ?? context.member).id, page)),
      }),
    ],
    controls: [
      control(GAMES_PAGE, async (context, { player, page }) =>
        context.reply.update(await listing(context, player, Math.max(1, page))),
      ),
    ],
  };
}

function gameLine(
  { id, channelId, players, awaitingId, outcome, changedAt }: GameSummary,
  playerId: string,
  isOwn: boolean,
): string {
  const [white, black] = [players.white, players.black].map(({ name }) =>
    boldName({ name: shortened(name, 24) }),
  );
  const turn = awaitingId !== playerId ? "opponent's move" : isOwn ? '**your move**' : 'their move';
  const state = outcome
    ? `${scoreText(outcome)}, ${relativeTime(changedAt)}`
    : `${turn} in ${channelLink(channelId)}`;
  return `Game ${id} · ${white} v ${black} · ${state}`;
}
