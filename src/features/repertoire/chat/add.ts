import type { Attachment } from 'discord.js';
import { COLORS, type Color } from '../../../chess/color.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import { LINK_OPTION } from '../../../discord/games/start-options.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { choice, cleanName, file, required, shortText, text } from '../../../discord/kit/options.js';
import { inBackground } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { LONGEST_OPENING, openingName } from '../../../text/opening.js';
import { word } from '../../../text/wording.js';
import type { Core } from '../../core-parts.js';
import type { Edge } from '../../edge-parts.js';
import type { StudyChoice } from '../../study/chat/study-choice.js';
import { Book } from '../book.js';
import { type Gathered, keyOf, REPERTOIRE_LIMITS } from '../content.js';
import type { DailyCalls } from '../daily-call.js';
import type readRepertoire from '../reader-worker.js';
import type { Repertoires } from '../repertoires.js';
import { ADD_FAULTS, addedMessage } from './views/repertoire.js';

export interface AddingParts extends UploadParts, Core<'worker'> {
  readonly repertoires: Repertoires;
  readonly calls: DailyCalls;
  readonly studyChoice: StudyChoice;
}

/** Where openings come from. Exactly one is to be given. */
export interface Given {
  readonly pgn: string | undefined;
  readonly file: Attachment | undefined;
  readonly study: string | undefined;
}

type Read = Result<Gathered & { readonly name?: string }, string>;

const READER = 'dist/features/repertoire/reader-worker.js';

/** Reads openings from what a member brings, and adds them to theirs. */
export class Adding {
  constructor(private readonly parts: AddingParts) {}

  /** `how` is `findToPost` where others will be shown the moves. */
  async read(
    context: Context,
    given: Given,
    color: Color,
    how: 'find' | 'findToPost' = 'find',
  ): Promise<Read> {
    const { worker, computing, studyChoice } = this.parts;
    const { reader } = context;
    const { pgn, file: upload, study } = given;
    if ([pgn, upload, study].filter((one) => one !== undefined).length !== 1)
      return refuse(reader.say('repertoire-one-source'));
    const gather = async (from: Uint8Array<ArrayBuffer> | string, name = ''): Promise<Read> => {
      const moved = typeof from === 'string' ? [] : [from.buffer];
      const read = await worker.run<typeof readRepertoire>(READER, { given: from, color }, moved);
      return read.ok ? ok({ ...read.value, name }) : refuse(word(reader, ADD_FAULTS, read.refusal));
    };
    if (upload) {
      const name = cleanName(upload.name.replace(/\.\w+$/, '').replaceAll('_', ' '));
      return readUploaded(this.parts, context, upload, (bytes) => gather(bytes, name));
    }
    return inQueue(computing, context, async () => {
      if (pgn !== undefined) return gather(pgn);
      const found = await studyChoice[how](context, study);
      return found.ok ? gather(await studyChoice.pgnOf(found.value), found.value.name) : found;
    });
  }

  async add(context: Context, color: Color, gathered: Gathered, name: string | undefined): Promise<void> {
    const { repertoires, calls } = this.parts;
    const { reader, reply, member } = context;
    const title =
      name || (await commonOpening(color, gathered)) || reader.say('repertoire-usual-name', { color });
    const added = await repertoires.add(context, color, title, gathered.content);
    if (!added.ok) return reply.tell(word(reader, ADD_FAULTS, added.refusal));
    const book = await repertoires.book(member.id, color);
    await reply.tell(addedMessage(reader, added.value, gathered, book, await calls.isOn(member.id)));
  }
}

/** The family of the opening that all its lines share. */
async function commonOpening(color: Color, { content }: Gathered): Promise<string | undefined> {
  const book = await inBackground(Book.of(color, [content]));
  let line = book.lineTo(content.starts[0]![0]);
  while (line.length < LONGEST_OPENING) {
    const [only, other] = book.movesAt(keyOf(line.position));
    if (!only || other) break;
    line = line.play(only.move);
  }
  return openingName(line)?.split(':')[0];
}

export function addCommand(
  adding: Adding,
  { studyChoice, gameLinks }: Edge<'gameLinks'> & { studyChoice: StudyChoice },
): Command {
  return command({
    name: 'repertoire add',
    description: 'repertoire-add-command',
    guard: 'by-time',
    options: {
      color: required(choice('repertoire-color-option', COLORS)),
      pgn: text('repertoire-pgn-option'),
      link: LINK_OPTION,
      file: file('repertoire-file-option'),
      study: text('repertoire-study-option', studyChoice.suggest),
      name: shortText('repertoire-name-option', REPERTOIRE_LIMITS.nameLength),
    },
    async run(context, { color, name, ...options }) {
      const given = await gameLinks.asMoves(context, options);
      if (!given) return;
      const read = await adding.read(context, given, color);
      await (read.ok
        ? adding.add(context, color, read.value, name || read.value.name)
        : context.reply.tell(read.refusal));
    },
  });
}
