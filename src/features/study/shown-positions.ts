import type { NodeId } from '../../chess/tree/move-tree.js';
import { recent } from '../../support/recent.js';
import { SECOND } from '../../support/time.js';

/** A move's id means nothing without its chapter. */
export interface BoardPlace {
  readonly chapter: number;
  readonly node: NodeId;
}

/** A position that the chat's board has shown. */
export interface ShownPosition extends BoardPlace {
  /** Who brought the board there, and so knew it at once. */
  readonly by: string | undefined;
  /** By the steady clock. */
  readonly at: number;
  /** A command with a lower Discord id was sent before this could be seen. */
  notBefore: bigint;
}

export interface Sending {
  readonly member: { readonly id: string };
  readonly requestId: string;
  readonly sentAt: number;
}

/** What was on the board when a command was sent. */
export interface Seen extends BoardPlace {
  /** Another member had only just changed the chapter, so the sender may have meant either. */
  readonly isChapterInDoubt?: boolean;
  /** Those that another member had only just left, and that the sender may still have had in mind. */
  readonly justLeft: readonly NodeId[];
}

/** Someone who is typing does not look up at once. */
const NOTICING_TAKES = 4 * SECOND;
const LONGEST_TYPING = 60 * SECOND;
const MOST_POSITIONS = 30;
const MOST_REMEMBERED = 10_000;

/**
 * Which position a member was looking at when they sent a command, though others move the same board. It need not
 * outlast the process, as no command does.
 */
export class ShownPositions {
  private readonly trails = recent<number, readonly ShownPosition[]>(MOST_REMEMBERED);
  private readonly typingSince = recent<string, number>(MOST_REMEMBERED);

  /** Where the board stood before the first change that this process knows of. */
  begin(studyId: number, place: BoardPlace): void {
    if (!this.trails.has(studyId))
      this.trails.set(studyId, [{ ...place, by: undefined, at: Number.NEGATIVE_INFINITY, notBefore: 0n }]);
  }

  /** To be called just before the board is sent. */
  show(studyId: number, position: ShownPosition): void {
    const trail = this.trails.get(studyId) ?? [];
    const last = trail.at(-1);
    if (last?.node !== position.node || last.chapter !== position.chapter)
      this.trails.set(studyId, [...trail, position].slice(-MOST_POSITIONS));
  }

  /** For a board that could not be sent. */
  retract(studyId: number, position: ShownPosition): void {
    const trail = this.trails.get(studyId);
    if (trail?.includes(position))
      this.trails.set(
        studyId,
        trail.filter((other) => other !== position),
      );
  }

  /** Undefined until this process has changed the study. */
  shown(studyId: number): BoardPlace | undefined {
    return this.trails.get(studyId)?.at(-1);
  }

  hasMoved(studyId: number, memberId: string, since: number): boolean {
    return this.trails.get(studyId)?.some(({ by, at }) => by === memberId && at > since) ?? false;
  }

  /** Suggestions are asked for from the moment that a member starts on a move. */
  typing(studyId: number, { member, sentAt }: Sending): void {
    const key = `${studyId} ${member.id}`;
    if (sentAt - (this.typingSince.get(key) ?? Number.NEGATIVE_INFINITY) > LONGEST_TYPING)
      this.typingSince.set(key, sentAt);
  }

  /** To be called as the command arrives. The answer is to be asked for once the boards on their way have been sent. */
  arrived(studyId: number, { member, requestId, sentAt }: Sending): (cursor: BoardPlace) => Seen {
    const sent = this.trails.get(studyId) ?? [];
    const key = `${studyId} ${member.id}`;
    const began = this.typingSince.get(key);
    this.typingSince.delete(key);
    return (cursor) => {
      const seen = sent.filter(
        ({ by, at, notBefore }) => by === member.id || (at <= sentAt && notBefore < BigInt(requestId)),
      );
      const last = seen.at(-1);
      if (!last) return { ...(this.trails.get(studyId)?.[0] ?? cursor), justLeft: [] };
      if (last.by === member.id) return { ...last, justLeft: [] };
      const earlier = [
        began !== undefined && sentAt - began <= LONGEST_TYPING
          ? seen.findLast(({ by, at }) => at <= began || by === member.id)
          : undefined,
        sentAt - last.at < NOTICING_TAKES ? seen.at(-2) : undefined,
      ];
      const turnedAt = seen.findLastIndex(({ chapter }) => chapter !== last.chapter) + 1;
      const isChapterInDoubt =
        turnedAt > 0 &&
        !seen.slice(turnedAt).some(({ by }) => by === member.id) &&
        (sentAt - seen[turnedAt]!.at < NOTICING_TAKES || (earlier[0] ?? last).chapter !== last.chapter);
      const justLeft = new Set(
        earlier.flatMap((position) =>
          position?.chapter === last.chapter && position.node !== last.node ? position.node : [],
        ),
      );
      return { ...last, isChapterInDoubt, justLeft: [...justLeft] };
    };
  }
}
