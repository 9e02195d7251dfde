// The one way from an option, or from its absence, to the game, event, study, homework or repertoire that was meant.

import { ok, type Result, refuse } from '../../support/result.js';
import { shortened } from '../../support/shortened.js';
import { sentences } from '../../text/phrases.js';
import type { Reader } from '../../text/reader.js';
import { BUTTONS_IN_A_ROW, button, buttonRows } from '../kit/components.js';
import { lines } from '../kit/markup.js';
import type { Message } from '../kit/message.js';
import type { Suggestion } from '../kit/options.js';

/** The option that names it. */
export type Kind = 'game' | 'event' | 'study' | 'homework' | 'repertoire';

export interface Thing {
  readonly id: number;
  readonly name?: string;
}

/** Keeps those that pass, unless none does. They come newest first. */
export type Preference<T> = (thing: T, all: readonly T[]) => boolean;

/** In the order in which they count. */
export type Preferences<T> = readonly Preference<T>[];

export interface Search<T extends Thing> {
  readonly kind: Kind;
  /** A button gives a number. */
  readonly typed: string | number | undefined;
  /** Like `candidates`, it finds only what the member may see. */
  byId(id: number): Promise<T | undefined>;
  /** All that a name, or a bare command, could mean. */
  candidates(): Promise<readonly T[]>;
  /** Asked only where several fit alike. */
  preferences?(alike: readonly T[]): Preferences<T> | Promise<Preferences<T>>;
}

const MOST_LISTED = 10;
const LONGEST_LABEL = 40;

/** The one thing that fits. The refusal holds all that do: none, or those to ask about. */
export async function resolve<T extends Thing>(search: Search<T>): Promise<Result<T, readonly T[]>> {
  const { kind, typed } = search;
  const number = typeof typed === 'string' ? numberIn(kind, typed) : typed;
  const numbered = number === undefined ? undefined : await search.byId(number);
  // Only bare digits can be a name too, as those of an event called 2027 are.
  const isSure = typeof typed === 'number' || (numbered && !/^\s*\d+\s*$/.test(typed!));
  const all = isSure ? [] : await search.candidates();
  const alike = typed === undefined ? all : namesakes(all, String(typed));
  const preferred =
    alike.length > 1 && search.preferences ? narrowed(alike, await search.preferences(alike)) : alike;
  const fitting = numbered ? [numbered, ...preferred.filter(({ id }) => id !== numbered.id)] : preferred;
  if (fitting.length > 0) return fitting.length === 1 ? ok(fitting[0]!) : refuse(fitting);
  // A part of a name is offered, and never acted on.
  const part = number === undefined && folded(String(typed ?? ''));
  return refuse(part ? all.filter(({ name }) => folded(name).includes(part)) : []);
}

export function narrowed<T>(alike: readonly T[], preferences: Preferences<T>): readonly T[] {
  return preferences.reduce((sofar, isPreferred) => {
    const kept = sofar.filter((thing) => isPreferred(thing, sofar));
    return kept.length > 0 ? kept : sofar;
  }, alike);
}

/** Also reads a suggestion's whole label, which some clients send in place of its value. */
export function numberIn(kind: Kind, typed: string): number | undefined {
  const digits = new RegExp(String.raw`^\s*(?:${kind}\s*)?#?(\d{1,9})(?: · .*|\s*)$`, 'i').exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The option that means this thing and no other, for a command that a message suggests: `event:#7`. */
export function naming(kind: Kind, { id }: Thing): string {
  return `${kind}:${kind === 'game' ? '' : '#'}${id}`;
}

export function suggestionOf({ id, name }: Thing, ...details: readonly string[]): Suggestion {
  return { name: [id, name, ...details].join(' · '), value: `#${id}` };
}

/** Asks which was meant. With `idOf`, each of the first few has a button that carries the command out. */
export function whichMessage<T extends Thing>(
  reader: Reader,
  kind: Kind,
  fitting: readonly T[],
  describe: (reader: Reader, thing: T) => string,
  idOf?: (thing: T) => string,
): Message {
  const unlisted = fitting.length - MOST_LISTED;
  const buttons = fitting
    .slice(0, idOf ? BUTTONS_IN_A_ROW : 0)
    .map((thing) =>
      button(
        shortened(
          thing.name ? `${thing.id} · ${thing.name}` : reader.say('chess-game', { id: thing.id }),
          LONGEST_LABEL,
        ),
        idOf!(thing),
      ),
    );
  return {
    content: lines(
      sentences(
        reader.say(fitting.length > 1 ? 'game-several-fit' : 'game-no-exact-name', { kind }),
        reader.say(idOf ? 'game-press-or-send' : 'game-send-again'),
      ),
      ...fitting
        .slice(0, MOST_LISTED)
        .map(
          (thing) =>
            `- ${reader.say('game-candidate', { naming: naming(kind, thing), label: describe(reader, thing) })}`,
        ),
      unlisted > 0 && `- ${reader.say('game-more-candidates', { unlisted, kind })}`,
    ),
    rows: buttonRows(buttons),
  };
}

/** Case is forgiven only where no name is as it was typed. */
function namesakes<T extends Thing>(all: readonly T[], typed: string): readonly T[] {
  const named = all.filter(({ name }) => name && folded(name) === folded(typed));
  const exact = named.filter(({ name }) => plain(name) === plain(typed));
  return exact.length > 0 ? exact : named;
}

function plain(name = ''): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

function folded(name: string | undefined): string {
  return plain(name).toLowerCase();
}
