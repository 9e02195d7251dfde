import type { ByColor } from '../../src/chess/color.js';
import { controlsOf, type Member } from '../discord/member.js';
import type { Message } from '../discord/model.js';
import { messageWithin } from './answers.js';
import type { Errands } from './errands.js';

/**
 * Takes two players from their call to their game by the buttons alone: **Propose a time**, **Accept** and **Ready**.
 * `news` is what has notified either of them since.
 */
export async function agreeAndBegin(
  errands: Errands,
  call: Message,
  { white, black }: ByColor<Member>,
  { news, hasBegun }: { news: () => Message[]; hasBegun: () => boolean },
): Promise<void> {
  const latest = (pattern: RegExp): Message | undefined =>
    news().findLast(({ content }) => pattern.test(content));
  const proposal = (): Message | undefined => latest(/ proposes /);
  const agreement = (): Message | undefined => latest(/^Agreed: /);
  await errands.insist(() => propose(white, call), proposal);
  await errands.insist(() => messageWithin(black.press(proposal()!, /^Accept$/)), agreement);
  await errands.insist(
    () => Promise.all([white, black].map((player) => messageWithin(player.press(agreement()!, /^Ready$/)))),
    hasBegun,
  );
}

/** The last day, its last hour and that hour's start, which cannot pass during the soak whenever it is run. */
async function propose(player: Member, call: Message): Promise<void> {
  let picker = await messageWithin(player.press(call, /^Propose a time$/));
  for (const question of [/^Which day/, /^Which hour/, /^Press a time/]) {
    if (!picker || !question.test(picker.content)) return;
    const controls = controlsOf(picker);
    picker = await messageWithin(
      player.press(picker, controls.findLast(({ value }) => value) ?? controls[0]!),
    );
  }
}
