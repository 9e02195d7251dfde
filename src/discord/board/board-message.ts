import type { APIButtonComponent } from 'discord.js';
import { type ByColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { deadline, release } from '../../game/clock.js';
import { canGoBerserk, openOffer, turnOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import type { MemberSettings, Settings } from '../../service/settings.js';
import { button, buttonRows } from '../kit/components.js';
import type { DiscordClock } from '../kit/discord-clock.js';
import { boldName, mention } from '../kit/markup.js';
import type { Message, Row } from '../kit/message.js';
import { boardImage, boardStyle } from './board-image.js';
import { boardText } from './board-text.js';
import { ANSWER, ASK_RESIGN, BERSERK, PICK_PIECE, REMATCH, SEEK } from './ids.js';
import { pieceMenus } from './move-picker.js';

/** What a feature adds to a finished game's board, once its result is settled. */
export type Epilogue = (record: GameRecord) => Addition | Promise<Addition>;

interface Addition {
  readonly remarks?: readonly string[];
  readonly buttons?: readonly APIButtonComponent[];
}

/** The public message that shows a game. */
export async function boardMessage(
  record: GameRecord,
  settings: Settings,
  epilogues: readonly Epilogue[],
  clock: DiscordClock,
): Promise<Message> {
  const { game } = record;
  // Prisma sends lookups that are made together as one query.
  const [white, black] = await Promise.all([
    settings.member(game.players.white.id),
    settings.member(game.players.black.id),
  ]);
  const chosen = { white, black };
  const extras = game.outcome ? await Promise.all(epilogues.map(async (epilogue) => epilogue(record))) : [];
  const notified = sidesToNotify(record, chosen);
  // A result mentions both players, but whoever has just brought it about needs no notification.
  const mentioned = game.outcome ? COLORS.filter((color) => isMember(game.players[color])) : notified;
  const viewer = isMember(game.players[turnOf(game)]) ? turnOf(game) : opposite(turnOf(game));
  const { position, lastPly } = game.history;
  // A waiting clock starts as this is posted.
  const due = deadline(release(game.clock, clock.steady()), turnOf(game));

  return {
    content: boardText(record, {
      inWords: chosen.white.words || chosen.black.words,
      address: (color) =>
        mentioned.includes(color) ? mention(game.players[color].id) : boldName(game.players[color]),
      remarks: extras.flatMap((extra) => extra.remarks ?? []),
      due: due === undefined ? undefined : clock.epochOf(due),
    }),
    files: [
      boardImage({ position, lastPly, isOver: Boolean(game.outcome), ...boardStyle(chosen[viewer], viewer) }),
    ],
    rows: game.outcome
      ? buttonRows([
          button('Rematch', REMATCH.make({ game: record.id }), 'primary'),
          ...extras.flatMap((extra) => extra.buttons ?? []),
        ])
      : liveRows(record),
    notify: notified.map((color) => game.players[color].id),
  };
}

/** Whoever has to act on the news. Both players hear of what neither of them did. */
function sidesToNotify({ game, notice }: GameRecord, chosen: ByColor<MemberSettings>): Color[] {
  const concerned = (): readonly Color[] => {
    // This board replaces the one that called the opponent, who may have yet to see it.
    if (notice.kind === 'berserk') return notice.by === turnOf(game) ? [] : [turnOf(game)];
    // Neither player has asked for an event's game, so its first board calls them both.
    if (notice.kind === 'start' && game.isMandatory) return COLORS;
    if (notice.kind === 'start' || notice.kind === 'reminder' || notice.kind === 'resumed')
      return [turnOf(game)];
    if (notice.kind === 'taken-back') return [notice.by];
    return 'by' in notice && notice.by ? [opposite(notice.by)] : COLORS;
  };
  const isTurnAlert = notice.kind === 'move' && !game.outcome;
  return concerned().filter(
    (color) => isMember(game.players[color]) && (!isTurnAlert || chosen[color].notifications),
  );
}

function liveRows({ id, positionVersion, game }: GameRecord): Row[] {
  const at = { game: id, seen: positionVersion };
  const answers = (['takeback', 'draw'] as const).flatMap((offer) => {
    const suffix = offer === 'draw' ? ' draw' : '';
    const by = openOffer(game, offer)?.by;
    if (!by || !isMember(game.players[opposite(by)])) return [];
    return [
      button(`Accept${suffix}`, ANSWER.make({ ...at, offer, answer: 'accept' }), 'yes'),
      button(`Decline${suffix}`, ANSWER.make({ ...at, offer, answer: 'decline' })),
    ];
  });
  const canMove = isMember(game.players[turnOf(game)]);
  return [
    ...buttonRows(answers),
    ...(canMove ? pieceMenus(game.history.position, (menu) => PICK_PIECE.make({ ...at, menu })) : []),
    ...buttonRows([
      button(drawClaim(game.history) ? 'Claim draw' : 'Offer draw', SEEK.make({ ...at, offer: 'draw' })),
      ...(game.isMandatory ? [] : [button('Takeback', SEEK.make({ ...at, offer: 'takeback' }))]),
      button('Resign', ASK_RESIGN.make(at)),
      ...(COLORS.some((color) => canGoBerserk(game, color))
        ? [button('Berserk', BERSERK.make(at), 'danger')]
        : []),
    ]),
  ];
}
