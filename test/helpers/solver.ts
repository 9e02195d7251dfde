import type { Member, OptionValues } from '../../sandbox/discord/member.js';
import { controlsOf } from '../../sandbox/discord/member.js';
import type { Channel, Message } from '../../sandbox/discord/model.js';
import type { Ply } from '../../src/chess/history.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { squareName } from '../../src/chess/square.js';
import { SECOND } from '../../src/support/time.js';
import type { Club } from './club.js';

/** A member at exercises, who takes a moment over each command and tap. */
export class Solver {
  /** The latest answer. */
  last!: Message;

  constructor(
    private readonly club: Club,
    readonly member: Member = club.member('Ada'),
    readonly channel: Channel = club.table().channel,
  ) {}

  /** The direct messages that the bot has sent them. */
  get inbox() {
    return this.club.world.visible(this.club.world.directChannel(this.member));
  }

  async send(path: string, options: OptionValues = {}) {
    await this.club.pass(4 * SECOND);
    this.last = await this.member.slash(this.channel, path, options);
    return this.last.content;
  }

  solve(move: string) {
    return this.send('solve', { move });
  }

  async tap(target: Parameters<Member['tap']>[1], message = this.last) {
    this.club.time += SECOND;
    this.last = await this.member.tap(message, target);
    return this.last.content;
  }

  /** By the buttons and menus alone. */
  async play({ move }: Pick<Ply, 'move'>) {
    const [from, uci] = [squareName(move.from), makeCoordinates(move)];
    const piece = controlsOf(this.last).find(
      ({ customId, label }) => customId.startsWith('puzzle-piece') && label.endsWith(from),
    );
    if (piece) await this.tap(piece);
    const target = controlsOf(this.last).find(
      ({ customId, value }) => value === uci || customId.endsWith(`:${uci}`),
    );
    if (!target) throw new Error(`Nothing plays ${uci} on: ${this.last.content}`);
    return this.tap(target);
  }
}
