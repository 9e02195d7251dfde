// What habits are made of.

import { makeSan } from '../../src/chess/notation/san.js';
import { restoreHistory } from '../../src/chess/notation/stored-history.js';
import type { Game } from '../../src/db/generated/sqlite/client.js';
import { controlsOf, type Member } from '../discord/member.js';
import { isPrivate, type Message } from '../discord/model.js';
import { channelOf } from './scenes.js';
import type { Simulation } from './simulation.js';

export type Habit = (simulation: Simulation) => Promise<unknown>;

/** It also finds the label in the tests' pseudo-language, whose letters are full-width. */
export async function tapOn(
  simulation: Simulation,
  member: Member,
  said: readonly Message[],
  label: RegExp,
): Promise<readonly Message[]> {
  for (const message of said) {
    const control = controlsOf(message).find((one) => label.test(one.label.normalize('NFKC')));
    if (control) return simulation.tap(member, message, control);
  }
  return [];
}

/** Taps something on one of these, sometimes twice at once, and perhaps goes on with what that shows. */
export async function tapAmong(
  simulation: Simulation,
  member: Member,
  messages: readonly Message[],
): Promise<void> {
  const { dice, cast } = simulation;
  const isShown = (message: Message): boolean => {
    const channel = channelOf(simulation, message.channel_id);
    return Boolean(
      channel && (isPrivate(message) ? message.askedBy === member.id : cast.at(channel).includes(member)),
    );
  };
  const message = dice.recent(messages.filter((one) => isShown(one) && controlsOf(one).length > 0));
  if (!message) return;
  const row = dice.one(message.components);
  const controls = controlsOf({ ...message, components: [row] }).filter(
    (one) => !member.hasChosen(message, one),
  );
  if (controls.length === 0) return;
  const control = dice.one(controls);
  const said = await simulation.tap(member, message, control, !control.value && dice.chance(15) ? 2 : 1);
  if (dice.chance(60)) await tapAmong(simulation, member, said);
}

/** A few legal moves, or ballots, and then perhaps a resignation. */
export async function playOn(
  simulation: Simulation,
  { id }: Pick<Game, 'id'>,
  resigns: boolean,
): Promise<void> {
  const { dice, cast, premises } = simulation;
  for (let plies = dice.one([0, 2, 2, 2, 3, 6]); ; plies--) {
    const game = await premises.bot.db.game.findFirst({ where: { id, reason: null } });
    if (!game) return;
    const { position } = restoreHistory(game);
    const channel = channelOf(
      simulation,
      (position.turn === 'black' && game.blackChannelId) || game.channelId,
    );
    if (!channel) return;
    const mover =
      cast.at(channel).find((one) => one.id === game[`${position.turn}Id`]) ?? dice.one(cast.at(channel));
    if (plies === 0) {
      if (resigns)
        await tapOn(simulation, mover, await simulation.send(mover, channel, 'resign'), /Resign|Abort|Yes/);
      return;
    }
    const said = await simulation.send(mover, channel, 'move', {
      move: makeSan(position, dice.one(position.legalMoves())),
    });
    await tapOn(simulation, mover, said.filter(isPrivate), /^Play|^Confirm/);
  }
}
