import { actorOf } from '../../../discord/games/audiences.js';
import { obstacleValues } from '../../../discord/games/refusals.js';
import { type Control, control } from '../../../discord/kit/command.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { relativeTime } from '../../../discord/kit/markup.js';
import { whyCannotPost } from '../../../discord/kit/posting.js';
import type { Result } from '../../../support/result.js';
import { NO_SERVER } from '../../../support/shards.js';
import { commonRefusals } from '../../../text/common-refusal.js';
import { type Wording, word } from '../../../text/wording.js';
import { solveUrl } from '../../../web/server/solving.js';
import type { Runner } from '../../../work/runner.js';
import type { Edge } from '../../edge-parts.js';
import type { Rushes } from '../rush/rushes.js';
import { RUSH_REFUSALS } from '../text.js';
import type { RushMode, RushRefusal } from '../values.js';
import { ANY_PUZZLE } from './views/puzzle.js';
import { JOIN_RACE, NEW_RACE, NEW_STORM, rushLinkMessage } from './views/rush.js';

const REFUSALS: Wording<RushRefusal> = { ...commonRefusals(relativeTime), ...RUSH_REFUSALS };

interface Parts extends Edge<'links' | 'publicUrl' | 'channels' | 'browsing' | 'tasks'> {
  readonly rushes: Rushes;
  readonly cards: Runner<number>;
}

/** The way from chat into a Storm or a race. */
export class RushEntrance {
  constructor(private readonly parts: Parts) {}

  get controls(): Control[] {
    const { rushes, browsing: queue } = this.parts;
    return [
      control(
        JOIN_RACE,
        (context, { race }) => this.admit(context, 'race', () => rushes.join(actorOf(context), race)),
        { queue },
      ),
      control(NEW_STORM, (context) => this.enter(context, 'storm'), { queue }),
      control(NEW_RACE, (context) => this.enter(context, 'race'), { queue }),
    ];
  }

  async enter(context: Context, mode: RushMode): Promise<void> {
    const { rushes, publicUrl } = this.parts;
    const unfit = publicUrl && mode === 'race' && (await this.whyNoRace(context));
    if (unfit) return context.reply.tell(unfit);
    await this.admit(context, mode, () => rushes.enter(actorOf(context), mode, context));
  }

  private async whyNoRace(context: Context): Promise<string | undefined> {
    const { reader, guildId } = context;
    if (guildId === NO_SERVER) return reader.say('rush-race-needs-server');
    const obstacle = await whyCannotPost(this.parts.channels, context);
    return obstacle && reader.say('rush-cannot-post', obstacleValues(reader, obstacle));
  }

  private async admit(
    context: Context,
    mode: RushMode,
    enter: () => Promise<Result<number, RushRefusal>>,
  ): Promise<void> {
    const { links, publicUrl, cards, tasks } = this.parts;
    const { reader, reply, guildId } = context;
    if (!publicUrl)
      return reply.refuse({
        content: reader.say('rush-no-live-board'),
        rows: buttonRows([button(reader.say('rush-puzzle-button'), ANY_PUZZLE.make({}))]),
      });
    const entered = await enter();
    if (!entered.ok) return reply.tell(word(reader, REFUSALS, entered.refusal));
    if (mode === 'race') tasks.run("A race's card", cards.pay(entered.value));
    const token = await links.issue(
      context,
      { kind: 'rush', guildId, targetId: entered.value },
      { name: '', locale: context.interaction.locale },
    );
    await reply.tell(rushLinkMessage(reader, mode, solveUrl(publicUrl, token)));
  }
}
