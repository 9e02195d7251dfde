import type { OptionValues } from '../../sandbox/discord/member.js';
import { boardEnding } from '../../src/chess/ending.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { ratingOf } from '../../src/game/seat.js';
import { recordOf } from '../../src/service/game-record.js';
import { SECOND } from '../../src/support/time.js';
import type { Club } from './club.js';
import { type Spot, spot } from './seekers.js';

/** A member with White against the computer, whatever moves it picks. */
export class Sparring {
  constructor(
    readonly club: Club,
    readonly at: Spot = spot(club, 'Ada'),
  ) {}

  /** Their newest game. */
  async record() {
    const where = { OR: [{ whiteId: this.at.id }, { blackId: this.at.id }] };
    return recordOf(await this.club.bot.db.game.findFirstOrThrow({ where, orderBy: { id: 'desc' } }));
  }

  async game() {
    return (await this.record()).game;
  }

  async rating() {
    const { white, black } = (await this.game()).players;
    return ratingOf(white) ?? ratingOf(black);
  }

  /** Long enough after the last command that it is no doubled one. */
  async start(options: OptionValues = {}) {
    await this.club.pass(3 * SECOND);
    await this.at.send('computer', { color: 'white', ...options });
    return this.rating();
  }

  /** A move after which no reply can end the game. The computer's follows, if it answers at once. */
  async move() {
    const { history } = await this.game();
    const move = history.position.legalMoves().find((one) => {
      const after = history.play(one);
      return (
        !boardEnding(after) && after.position.legalMoves().every((reply) => !boardEnding(after.play(reply)))
      );
    });
    return this.at.move(makeSan(history.position, move!));
  }

  /** Ends the game once both have moved, and gives the last board's text. */
  async end(result: 'white' | 'black' | 'draw') {
    if ((await this.game()).history.length < 2) await this.move();
    const arbiter = this.club.moderator();
    await arbiter.tap(await arbiter.slash(this.at.table, 'club end', { result }), /End/);
    await this.club.bot.settle();
    return this.at.board.content;
  }
}
