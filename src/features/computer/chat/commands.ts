import { randomInt } from 'node:crypto';
import type { Color } from '../../../chess/color.js';
import type { Position } from '../../../chess/position.js';
import { hasStandardRules, type Variant } from '../../../chess/variant.js';
import { actorOf } from '../../../discord/games/audiences.js';
import { tellRefusal, type VenueRefusal } from '../../../discord/games/refusals.js';
import {
  COLOR_OPTION,
  chosenColor,
  FEN_OPTION,
  timeOption,
  VARIANT_OPTION,
} from '../../../discord/games/start-options.js';
import { showStart } from '../../../discord/games/venue.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { flag, integer } from '../../../discord/kit/options.js';
import { isModelled } from '../../../engine/human-model.js';
import { chooseStart } from '../../../game/start-position.js';
import { HUMAN_RATINGS } from '../../../human/ratings.js';
import { readTimeControl } from '../../../text/typed-time-control.js';
import { word } from '../../../text/wording.js';
import type { Edge } from '../../edge-parts.js';
import { ComputerGames, type ComputerTerms } from '../computer-games.js';
import { DEFAULT_LEVEL, LEVELS } from '../levels.js';
import { giveHint, giveHintHere, type HintParts } from './hint.js';
import { COMPUTER_REFUSALS, HINT, notModelledMessage, PLAY_COMPUTER, PLAY_WEAKEST } from './views.js';

export interface ComputerCommandParts extends HintParts, Edge<'gameLinks' | 'venues' | 'gameBoards'> {
  readonly computerGames: ComputerGames;
}

interface Asked {
  readonly rating?: number | undefined;
  readonly level?: number | undefined;
  readonly time?: string | undefined;
  readonly color: Color | 'random' | undefined;
  readonly variant: Variant | undefined;
  readonly fen?: string | undefined;
}

/** A result from a position of the member's choosing says nothing of their strength. */
function strengthOf({ rating, level, fen }: Asked, start: Position): ComputerTerms['strength'] {
  if (rating !== undefined) return { rating, follows: false };
  if (level !== undefined || !isModelled(start)) return { level: level ?? DEFAULT_LEVEL };
  return { follows: fen === undefined };
}

export function computerCommands(parts: ComputerCommandParts): Handlers {
  const { computerGames, venues, gameBoards, gameLinks } = parts;

  async function play(context: Context, asked: Asked): Promise<void> {
    const { reader, reply } = context;
    const { rating, level, time, color, variant, fen } = asked;
    if (rating !== undefined && level !== undefined) return reply.tell(reader.say('computer-two-strengths'));
    const timeControl = readTimeControl(time ?? 'none');
    if (!timeControl.ok) return tellRefusal(context, timeControl.refusal);
    const chosen = chooseStart({ variant, fen }, randomInt);
    if (!chosen.ok) return tellRefusal(context, chosen.refusal);
    const { castlingNote, ...from } = chosen.value;
    if (rating !== undefined && !hasStandardRules(from.start))
      return reply.refuse(notModelledMessage(reader, from.variant, !time && !fen && color !== 'black'));
    const strength = strengthOf(asked, from.start);
    const terms = { ...from, strength, timeControl: timeControl.value, color: chosenColor(color) };
    const started = await computerGames.start<VenueRefusal>(actorOf(context), terms, (setUp) =>
      venues.host(context, setUp),
    );
    await (started.ok
      ? showStart(gameBoards, context, started.value, castlingNote)
      : reply.tell(word(reader, COMPUTER_REFUSALS, started.refusal)));
  }

  const typed = command({
    name: 'computer',
    description: 'computer-command',
    guard: 'by-time',
    options: {
      rating: integer(
        (reader) =>
          reader.say('computer-rating-option', {
            least: String(HUMAN_RATINGS.least),
            most: String(HUMAN_RATINGS.most),
          }),
        HUMAN_RATINGS.least,
        HUMAN_RATINGS.most,
      ),
      time: timeOption('computer-time-option'),
      level: integer(
        (reader) => reader.say('computer-level-option', { levels: LEVELS.length }),
        1,
        LEVELS.length,
      ),
      color: COLOR_OPTION,
      variant: VARIANT_OPTION,
      fen: FEN_OPTION,
      hint: flag('computer-hint-option'),
    },
    async run(context, { hint, ...asked }) {
      if (!hint) {
        const given = await gameLinks.asPosition(context, asked);
        return given && play(context, given);
      }
      return Object.values(asked).every((value) => value === undefined)
        ? giveHintHere(parts, context)
        : context.reply.tell(context.reader.say('computer-hint-alone'));
    },
  });
  // With White, whoever has tapped can move at once.
  const tapped = control(PLAY_COMPUTER, (context, { variant }) => play(context, { variant, color: 'white' }));
  const weakest = control(PLAY_WEAKEST, (context) =>
    play(context, { variant: 'standard', color: 'white', rating: HUMAN_RATINGS.least }),
  );
  return {
    commands: [typed],
    controls: [tapped, weakest, control(HINT, (context, at) => giveHint(parts, context, at))],
  };
}
