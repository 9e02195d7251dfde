import type { ModeratorAction } from '../../game/action.js';
import { apply } from '../../game/apply.js';
import type { Player } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { type Result, refuse } from '../../support/result.js';
import { SECOND } from '../../support/time.js';
import { refusalText } from '../../words/refusal.js';
import { RULING } from '../board/ids.js';
import { chosenGame } from '../games/game-choice.js';
import { type ChatRefusal, tellRefusal } from '../games/refusals.js';
import { type Context, type Control, control, type TapContext } from '../kit/feature.js';
import { channelLink } from '../kit/markup.js';
import type { Services } from '../services.js';
import { rulingQuestion, rulingRefusal } from '../views/ruling-question.js';

type Asked = Parameters<typeof RULING.make>[0];

/** A named game is ruled on at once. With none named, the moderator is asked about the likeliest. */
export async function rule(
  services: Services,
  context: Context,
  typedGame: string | undefined,
  action: ModeratorAction,
): Promise<void> {
  if (typedGame === undefined) return ask(services, context, action);
  const record = await chosenGame(services, context, typedGame);
  if (!record) return;
  const result = await services.games.act({ id: record.id }, action);
  if (!result.ok) return tellRefusal(context, result.refusal);
  const { reply } = context;
  await announce(services, context, result.value, async (done, isHere) => {
    if (!isHere) await reply.confirm(done);
  });
}

export function confirmRuling(services: Services): Control {
  return control(RULING, async (context, asked) => {
    const result = isStillOffered(context, asked)
      ? await carryOut(services, context, asked)
      : refuse({ code: 'ruling-stale' } as const);
    if (!result.ok) return tellRefusal(context, result.refusal);
    await announce(services, context, result.value, (content) => context.reply.update({ content }));
  });
}

async function ask(services: Services, context: Context, action: ModeratorAction): Promise<void> {
  const [record, ...others] = await gamesAround(services, context.channelId);
  if (!record)
    return context.reply.tell(
      'No game has been played in this channel, and none is live in its threads. Name one with `game`.',
    );
  const trial = apply(record.game, action, services.steady());
  await context.reply.tell(
    trial.ok
      ? rulingQuestion(record, action, others, RULING.make(askedOf(record, action)))
      : rulingRefusal(record, refusalText(trial.refusal), others),
  );
}

/** Likeliest first: the channel's live game, its threads' live games from the newest, then its last finished one. */
async function gamesAround({ store }: Services, channelId: string): Promise<GameRecord[]> {
  const latest = await store.latest(channelId);
  const inThreads = await store.liveInThreadsOf(channelId);
  if (!latest) return inThreads;
  return latest.game.outcome ? [...inThreads, latest] : [latest, ...inThreads];
}

/** A question loses its button when it is answered. For an extension, that is the only lasting trace. */
function isStillOffered({ interaction }: TapContext, asked: Asked): boolean {
  return (
    interaction.isMessageComponent() && interaction.message.resolveComponent(RULING.make(asked)) !== null
  );
}

/** Moves leave the question true. An ending does not, nor does another extension. */
async function carryOut(
  services: Services,
  context: Context,
  asked: Asked,
): Promise<Result<GameRecord, ChatRefusal>> {
  const { games, store } = services;
  for (;;) {
    const record = await store.byId(asked.game);
    if (record?.guildId !== context.guildId) return refuse({ code: 'ruling-stale' });
    const { id, game, notice, noticeVersion, positionVersion } = record;
    const isExtendedSince =
      asked.ruling === 'extend' && notice.kind === 'extended' && noticeVersion > asked.seen;
    if (isExtendedSince || Boolean(game.outcome) !== Boolean(asked.wasOver))
      return refuse({ code: 'ruling-stale' });
    // Naming the position makes the write fail if a live game has ended since it was read.
    const result = await games.act(
      game.outcome ? { id } : { id, positionVersion },
      actionOf(asked, context.member),
    );
    if (result.ok || result.refusal.code !== 'stale') return result;
  }
}

/** A ruling is announced where the game is played, wherever it was made. */
async function announce(
  { announcer }: Services,
  { channelId, reply }: Context,
  record: GameRecord,
  tellDone: (text: string, isHere: boolean) => Promise<void>,
): Promise<void> {
  const done = `Done, and announced in ${channelLink(record.channelId)}.`;
  if (record.channelId === channelId) return announcer.reply(record, reply, () => tellDone(done, true));
  await Promise.all([tellDone(done, false), announcer.post(record)]);
}

function askedOf({ id, version, game }: GameRecord, action: ModeratorAction): Asked {
  return {
    game: id,
    seen: version,
    wasOver: game.outcome ? 1 : 0,
    ruling: action.type === 'adjudicate' ? (action.winner ?? 'draw') : action.type,
    seconds: action.type === 'extend' ? action.extra / SECOND : 0,
  };
}

function actionOf({ ruling, seconds }: Asked, moderator: Player): ModeratorAction {
  if (ruling === 'void') return { type: 'void', moderator };
  if (ruling === 'extend') return { type: 'extend', extra: seconds * SECOND, moderator };
  return { type: 'adjudicate', winner: ruling === 'draw' ? undefined : ruling, moderator };
}
