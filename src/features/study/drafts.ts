import { recent } from '../../support/recent.js';
import { MINUTE } from '../../support/time.js';
import type { BoardPlace, Sending, ShownPositions } from './shown-positions.js';

const LONGEST_PAUSE = 5 * MINUTE;
const MOST_REMEMBERED = 10_000;

/** The move that each member began a comment on. Others may have moved the board by the time that it is sent. */
export class Drafts {
  private readonly begun = recent<string, { place: BoardPlace; since: number; typedAt: number }>(
    MOST_REMEMBERED,
  );

  constructor(private readonly shownPositions: ShownPositions) {}

  /** At each request for suggestions, of which the first has no text. */
  typing(studyId: number, sending: Sending, text: string, cursor: BoardPlace): void {
    const { member, sentAt } = sending;
    const draft = (text !== '' && this.open(studyId, sending)) || {
      place: this.shownPositions.shown(studyId) ?? cursor,
      since: sentAt,
    };
    this.begun.set(`${studyId} ${member.id}`, { ...draft, typedAt: sentAt });
  }

  /** For the comment as it is sent. */
  take(studyId: number, sending: Sending): BoardPlace | undefined {
    const draft = this.open(studyId, sending);
    this.begun.delete(`${studyId} ${sending.member.id}`);
    return draft?.place;
  }

  /** A member who has moved the board themselves since means the move that they took it to. */
  private open(
    studyId: number,
    { member, sentAt }: Sending,
  ): { place: BoardPlace; since: number } | undefined {
    const draft = this.begun.get(`${studyId} ${member.id}`);
    if (!draft || sentAt - draft.typedAt > LONGEST_PAUSE) return undefined;
    return this.shownPositions.hasMoved(studyId, member.id, draft.since) ? undefined : draft;
  }
}
