import type { Attachment } from 'discord.js';
import { readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { inert } from '../../../discord/kit/markup.js';
import type { TargetMessage } from '../../../discord/kit/target-message.js';
import { type ChessLink, isChessLink, linksIn, type Viewpoint } from '../../../sites/links.js';
import { ok } from '../../../support/result.js';
import type { Edge } from '../../edge-parts.js';
import { notAGameText } from '../../links/chat/views.js';
import { fensIn, movesIn, taggedPgnIn } from '../../links/written-chess.js';
import type { Files, Kept } from './files.js';
import type { Showing } from './showing.js';
import { PICK_CHESS, whichChessMessage } from './views.js';

export type ViewChessParts = UploadParts & Edge<'gameLinks' | 'browsing'>;

const PGN_FILE = /\.pgn$/i;
/** Discord turns a long paste into `message.txt`. */
const TEXT_FILE = /\.(txt|fen|epd)$/i;
/** Enough of a file to tell a position from games. */
const PEEK = 2000;

/** **View chess**. It answers privately, since any number of members may open one message. */
export function viewChess(files: Files, showing: Showing, parts: ViewChessParts): Handlers {
  const { gameLinks, browsing } = parts;
  const how = 'tell';

  async function showPgn(context: Context, pgn: string, viewpoint: Viewpoint = {}): Promise<void> {
    await showing.file(context, await files.keepPaste(context, pgn), { ...viewpoint, how });
  }

  async function showOne(context: Context, one: ChessLink | string, posterId: string): Promise<void> {
    const found =
      typeof one === 'string' ? { fen: one, pgn: undefined } : await gameLinks.follow(context, one, posterId);
    if (!found) return;
    const { fen, pgn, ...viewpoint } = found;
    if (fen === undefined) return showPgn(context, pgn!, viewpoint);
    const ran = await browsing.run(context, () =>
      showing.position(context, fen, undefined, { ...viewpoint, how }),
    );
    if (!ran.ok) await tellRefusal(context, ran.refusal);
  }

  async function showFile(context: Context, file: Attachment, others: number): Promise<void> {
    const { reader, reply } = context;
    const read = await readUploaded<string | Kept>(parts, context, file, async (bytes) => {
      const text = new TextDecoder().decode(bytes.subarray(0, PEEK));
      const [fen] = fensIn(text);
      return fen && text.trimStart().startsWith(fen) ? ok(fen) : files.keepBytes(context, bytes);
    });
    if (!read.ok) return reply.tell(read.refusal);
    const { value } = read;
    await (typeof value === 'string'
      ? showOne(context, value, '')
      : showing.file(context, ok(value), { how }));
    if (others > 0) await reply.confirm(reader.say('viewer-first-of-files', { name: inert(file.name) }));
  }

  /** What is whole comes before what may be only a remark about it. */
  async function open(context: Context, { text, attachments, authorId }: TargetMessage): Promise<void> {
    const { reader, reply, interaction } = context;
    const named = (pattern: RegExp): Attachment[] => attachments.filter(({ name }) => pattern.test(name));
    const [pgnFile, ...otherFiles] = named(PGN_FILE);
    if (pgnFile) return showFile(context, pgnFile, otherFiles.length);
    const pgn = taggedPgnIn(text);
    if (pgn) return showPgn(context, pgn);

    const links = linksIn(text);
    const found = [...links.filter(isChessLink), ...fensIn(text)];
    if (found.length > 1) return reply.tell(whichChessMessage(reader, found, authorId));
    if (found[0]) return showOne(context, found[0], authorId);
    const [textFile, ...otherTexts] = named(TEXT_FILE);
    if (textFile) return showFile(context, textFile, otherTexts.length);

    // A board or a review of the bot's names single moves, which are no game. Its whole games are in code blocks.
    const isOwn = authorId === interaction.client.user.id;
    const moves = movesIn(isOwn ? (/```[^`]+```/.exec(text)?.[0] ?? '') : text);
    if (moves) return showPgn(context, moves);
    await reply.tell(
      links[0]
        ? notAGameText(reader, links[0].site)
        : reader.say(isOwn ? 'viewer-no-chess-of-mine' : 'viewer-no-chess'),
    );
  }

  return {
    messageCommands: [{ name: 'View chess', run: open }],
    controls: [
      control(PICK_CHESS, (context, { poster, what }) =>
        showOne(context, linksIn(what).find(isChessLink) ?? what, poster),
      ),
    ],
  };
}
