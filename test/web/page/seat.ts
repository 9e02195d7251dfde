import { makeFen } from '../../../src/chess/notation/fen.js';
import { pieceOf } from '../../../src/chess/pieces/index.js';
import type { Role } from '../../../src/chess/role.js';
import { parseSquare, squareName } from '../../../src/chess/square.js';
import { STANDARD_START } from '../../../src/chess/variant.js';
import type { Request } from '../../../src/features/playing/live/protocol.js';
import { THEMES } from '../../../src/render/theme.js';
import { english } from '../../../src/text/english.js';
import { readIn } from '../../../src/web/page/reader.js';
import { Hand } from '../../../src/web/page/state/hand.js';
import { type Notice, Play } from '../../../src/web/page/state/play.js';
import type { GameInfo, GameView } from '../../../src/web/page/wording/game.js';

readIn(english.language);

const INFO: GameInfo = {
  type: 'info',
  gameId: 1,
  side: 'white',
  players: { white: { name: 'Ada', rating: null }, black: { name: 'Boris', rating: null } },
  variant: 'standard',
  terms: '',
  orientation: 'white',
  theme: THEMES.brown,
  language: 'english',
  confirmsMoves: false,
  chatUrl: '',
};

export const VIEW: GameView = {
  type: 'game',
  seen: 0,
  startFen: makeFen(STANDARD_START),
  moves: '',
  clock: null,
  offers: [],
  actions: ['resign', 'draw'],
  news: null,
  notes: [],
  outcome: null,
  presence: { white: 'here', black: 'here' },
};

export const OUTCOME = { score: '0-1', text: 'Black wins.', winner: 'black' } as const;

/** White's side of the page, without the page. */
export function seat(view: Partial<GameView> = {}, info: Partial<GameInfo> = {}) {
  const requests: Request[] = [];
  const notices: Notice[] = [];
  const settled: [text: string, isTaken: boolean][] = [];
  const play = new Play(
    { ...INFO, ...info },
    { ...VIEW, ...view },
    {
      send: (request) => requests.push(request),
      tell: (notice) => notices.push(notice),
      settleText: (text, isTaken) => settled.push([text, isTaken]),
    },
  );
  const hand = new Hand(play);
  const show =
    (isFirst: boolean) =>
    (moves: string, changes: Partial<GameView> = {}) => {
      const old = play.game.view;
      play.update({ ...old, moves, seen: old.seen + Number(moves !== old.moves), ...changes }, isFirst);
      hand.refresh();
    };
  return {
    play,
    hand,
    requests,
    notices,
    settled,
    receive: show(false),
    reconnect: show(true),
    tap: (...squares: string[]) => squares.forEach((name) => hand.activate(parseSquare(name)!)),
    take: (role: Role) => hand.activate(pieceOf('white', role)),
    targets: () => [...hand.targets].map(squareName).sort(),
    sent: () => requests.flatMap((request) => (request.type === 'move' ? request.move : [])),
  };
}
