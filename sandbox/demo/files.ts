import { extname } from 'node:path';
import { UserError } from '../../src/support/user-error.js';
import { UPLOAD_LIMIT } from '../discord/model.js';
import type { World } from '../discord/world.js';
import { type Call, readBody, sendJson } from './http.js';

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

export function imageTypeOf(filename: string): string | undefined {
  return IMAGE_TYPES[extname(filename).toLowerCase()];
}

export function sendFile(world: World, { query, response }: Call): void {
  const file = world.files.get(query.get('id') ?? '');
  if (!file) throw new UserError('There is no such file.');
  const type = imageTypeOf(file.filename) ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'private, max-age=86400' }).end(file.data);
}

/** Answers with the name that stands for the file in a typed command. */
export async function receiveFile(world: World, { query, request, response }: Call): Promise<void> {
  const name = (query.get('name') || 'file').replace(/[^\p{L}\p{N}.-]+/gu, '_');
  world.addFile(name, await readBody(request, UPLOAD_LIMIT));
  sendJson(response, { name });
}
