import { until } from './bot-process.js';
import type { DiscordDouble } from './discord/double.js';
import { Member, type OptionValues } from './discord/member.js';
import { type Channel, type Guild, isPrivate, type Message } from './discord/model.js';

export function isBoard(message: Message): boolean {
  return message.attachments.some((file) => file.filename === 'board.png');
}

/** Two members and a channel, playing as members would. For tests, benchmarks and the soak. */
export class Table {
  turn: 'white' | 'black' = 'white';

  constructor(
    private readonly double: DiscordDouble,
    readonly channel: Channel,
    readonly white = new Member(double, double.world.addUser('Ada')),
    readonly black = new Member(double, double.world.addUser('Boris')),
  ) {}

  static in(double: DiscordDouble, guild: Guild, channel: Partial<Channel> = {}): Table {
    return new Table(double, double.world.addChannel(guild, channel));
  }

  get mover(): Member {
    return this[this.turn];
  }

  posts(): Message[] {
    return this.double.world.visible(this.channel);
  }

  /** The newest public board. */
  get board(): Message {
    const board = this.posts().findLast(isBoard);
    if (!board) throw new Error('The channel has no board');
    return board;
  }

  post(pattern: RegExp): Promise<Message> {
    return until(`a post matching ${pattern}`, () =>
      this.posts().findLast(({ content }) => pattern.test(content)),
    );
  }

  challenge(options: OptionValues = {}): Promise<Message> {
    return this.white.slash(this.channel, 'challenge', { opponent: this.black, color: 'white', ...options });
  }

  /** White challenges, and Black accepts. */
  async start(options: OptionValues = {}): Promise<this> {
    const challenge = await this.challenge(options);
    if (isPrivate(challenge)) throw new Error(`The challenge was refused: ${challenge.content}`);
    await this.black.tap(challenge, /^Accept$/);
    await until('the first board', () =>
      this.posts().some((message) => isBoard(message) && BigInt(message.id) > BigInt(challenge.id)),
    );
    this.turn = typeof options.fen === 'string' && options.fen.includes(' b ') ? 'black' : 'white';
    return this;
  }

  /** Plays moves in turn, each of which must be accepted, and returns the last board. */
  async play(...moves: string[]): Promise<Message> {
    let answer: Message | undefined;
    for (const move of moves) {
      answer = await this.mover.slash(this.channel, 'move', { move });
      // A busy bot defers privately, and then posts the board.
      const { id, content } = answer;
      if (content.startsWith('Done.'))
        answer = await until('a board', () => this.posts().find((post) => BigInt(post.id) > BigInt(id)));
      if (isPrivate(answer)) throw new Error(`${move} was refused: ${content}`);
      this.turn = this.turn === 'white' ? 'black' : 'white';
    }
    return answer ?? this.board;
  }

  async fen(): Promise<string> {
    return (await this.white.slash(this.channel, 'export', { format: 'fen' })).content
      .replaceAll('`', '')
      .trim();
  }

  async pgn(): Promise<string> {
    return String((await this.white.slash(this.channel, 'export', { format: 'pgn' })).attachments[0]?.data);
  }

  async result(): Promise<string | undefined> {
    return /\[Result "(.*)"\]/.exec(await this.pgn())?.[1];
  }
}
