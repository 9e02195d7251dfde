import type { Ply } from '../../../../chess/history.js';
import { localSan } from '../../../../chess/notation/language.js';
import { numberedSan } from '../../../../chess/notation/san.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows, menuRow } from '../../../../discord/kit/components.js';
import { boldName, lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../../discord/kit/paging.js';
import { pgnFaultText } from '../../../../text/pgn-fault.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import type { Wording } from '../../../../text/wording.js';
import type { Agenda } from '../../agenda.js';
import type { Book } from '../../book.js';
import { type Gathered, isToMove, REPERTOIRE_LIMITS } from '../../content.js';
import type { GameAgainstBook } from '../../departures.js';
import type { RepertoireFault } from '../../reader-worker.js';
import type { AddRefusal, Repertoire } from '../../repertoires.js';
import type { SiteCheck, Strays } from '../../site-check.js';
import { agendaText, callButton, drillButton } from './drill.js';
import { CHOOSE_REMOVAL, REMOVE_REPERTOIRE, REPERTOIRE_PAGE } from './ids.js';

const MOST_PREPARED = 6;

export const ADD_FAULTS: Wording<RepertoireFault | AddRefusal> = {
  'too-many-moves': (reader) => reader.say('repertoire-too-many-moves', { most: REPERTOIRE_LIMITS.moves }),
  'too-many-repertoires': (reader) =>
    reader.say('repertoire-too-many', { most: REPERTOIRE_LIMITS.repertoires }),
  'already-added': (reader, same) => reader.say('repertoire-already-added', { repertoire: boldName(same) }),
  'not-standard': 'repertoire-not-standard',
  'no-own-move': 'repertoire-no-own-move',
  'no-game-found': 'pgn-no-game-found',
  'bad-pgn': (reader, { index, fault }) => pgnFaultText(reader, index, fault),
};

export function addedMessage(
  reader: Reader,
  added: Repertoire,
  { content, mistakes }: Gathered,
  book: Book,
  isCalled: boolean,
): Message {
  const own = new Set(content.moves.map(([from]) => from).filter((from) => isToMove(added.color, from)));
  const choices = [...own].filter((key) => book.movesAt(key).length > 1).length;
  return {
    content: lines(
      reader.say('repertoire-added', {
        repertoire: boldName(added),
        color: added.color,
        positions: own.size,
      }),
      mistakes > 0 && reader.say('repertoire-mistakes-left-out', { mistakes }),
      choices > 0 && reader.say('repertoire-choices', { choices }),
      smallPrint(reader.say('repertoire-added-footer', { length: REPERTOIRE_LIMITS.commentLength })),
    ),
    rows: buttonRows([drillButton(reader), callButton(reader, isCalled)]),
  };
}

export function repertoireLabel(reader: Reader, one: Repertoire): string {
  return reader.say('repertoire-label', { repertoire: playerName(one), color: one.color, size: one.size });
}

interface Standing {
  readonly agenda: Agenda;
  readonly lastGame: GameAgainstBook | undefined;
  readonly onSites: SiteCheck | undefined;
  /** Of a site that has failed. */
  readonly note: string;
  readonly isCalled: boolean;
}

/** It shows no move that is still to be asked, so it may be read during a game. */
export function listMessage(
  reader: Reader,
  { items, page, pages }: Paged<Repertoire>,
  { agenda, lastGame, onSites, note, isCalled }: Standing,
): Message {
  if (items.length === 0) return { content: reader.say('repertoire-none') };
  const options = items.map(({ id, name, color }) => ({
    label: name,
    value: String(id),
    description: reader.side(color),
  }));
  return {
    content: lines(
      agendaText(reader, agenda),
      ...items.map((one) => `- ${repertoireLabel(reader, one)}`),
      lastGame && departureText(reader, lastGame),
      onSites && siteCheckText(reader, onSites),
      note,
    ),
    rows: [
      ...buttonRows([...(agenda.due.length > 0 ? [drillButton(reader)] : []), callButton(reader, isCalled)]),
      menuRow(reader.say('repertoire-remove-menu'), CHOOSE_REMOVAL.make({}), options),
      ...pagingRows(reader, page, pages, (to) => REPERTOIRE_PAGE.make({ page: to })),
    ],
  };
}

export function removeQuestion(reader: Reader, one: Repertoire): Message {
  return {
    content: reader.say('repertoire-remove-question', {
      repertoire: boldName(one),
      naming: naming('repertoire', one),
    }),
    rows: buttonRows([
      button(
        reader.say('repertoire-remove-button'),
        REMOVE_REPERTOIRE.make({ repertoire: one.id }),
        'danger',
      ),
    ]),
  };
}

export function departureMessage(reader: Reader, game: GameAgainstBook): Message {
  return {
    content: lines(departureText(reader, game), smallPrint(reader.say('repertoire-departure-footer'))),
    rows: buttonRows([drillButton(reader)]),
  };
}

function departureText(
  reader: Reader,
  { gameId, color, opponent, departure, isWithheld }: GameAgainstBook,
): string {
  const written = (ply: Ply): string => moveText(reader, ply);
  const game = { id: gameId, opponent: playerName(opponent) };
  if (departure.kind === 'never') return reader.say('repertoire-never-left', game);
  if (departure.kind === 'ran-out')
    return reader.say('repertoire-ran-out', { ...game, move: written(departure.last) });
  const { played, prepared } = departure;
  const moves = reader.list(
    prepared.slice(0, MOST_PREPARED).map((move) => written({ ...played, move })),
    'or',
  );
  const isOwn = played.before.turn === color;
  return sentences(
    reader.say(isOwn ? 'repertoire-you-left' : 'repertoire-they-left', { ...game, move: written(played) }),
    !isWithheld && reader.say(isOwn ? 'repertoire-your-move-is' : 'repertoire-prepared-for', { moves }),
  );
}

function siteCheckText(reader: Reader, { games, own, theirs }: SiteCheck): string {
  const values = ({
    games: count,
    commonest: { played, url },
  }: Strays): { count: number; move: string; url: string } => ({
    count,
    move: moveText(reader, played),
    url,
  });
  return sentences(
    reader.say('repertoire-on-sites', { games }),
    own ? reader.say('repertoire-you-strayed', values(own)) : reader.say('repertoire-you-never-strayed'),
    theirs && reader.say('repertoire-they-strayed', values(theirs)),
  );
}

function moveText(reader: Reader, ply: Ply): string {
  return localSan(numberedSan(ply), reader.notation) + (reader.words ? ` (${spokenMove(reader, ply)})` : '');
}
