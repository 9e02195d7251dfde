// What the live board asks of its surroundings.

import type { Access } from '../service/audience.js';

export interface Site {
  /** Where members reach this process, with no closing slash. */
  readonly publicUrl: string;
  readonly host: string;
  readonly port: number;
}

/** Below `publicUrl`. */
export const PAGE_PATH = '/live/';

export interface Chat {
  linkTo(place: { readonly guildId: string; readonly channelId: string }): string;
  accessOf(guildId: string, memberId: string, placeId: string): Promise<Access>;
  /** An id that sorts among those of Discord's interactions. */
  newRequestId(): string;
}
