import { randomUUID } from 'node:crypto';
import type { RawFile, RequestData } from 'discord.js';

const PLAIN_PNG_NAME = /^[\w-]+\.png$/;

/**
 * A body with its files. One picture, as after every move, is packed here: discord.js would send it
 * through web streams, which cost a tenth of the whole move. Anything else is left to discord.js.
 */
export function uploadRequest(body: object, files: RawFile[] = []): RequestData {
  const [file, another] = files;
  if (!file || another || !PLAIN_PNG_NAME.test(file.name) || !Buffer.isBuffer(file.data))
    return { body, files };

  // Random, so that no member's text can end a part early.
  const boundary = randomUUID();
  const partHead = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const json = `${partHead('name="payload_json"', 'application/json')}${JSON.stringify(body)}\r\n`;
  return {
    body: Buffer.concat([
      Buffer.from(json + partHead(`name="files[0]"; filename="${file.name}"`, 'image/png')),
      file.data,
      Buffer.from(`\r\n--${boundary}--\r\n`),
    ]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
  };
}
