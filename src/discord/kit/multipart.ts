import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Payload } from './message.js';

const PICTURE = /\.(png|gif)$/;

/** A request with its files in one buffer. By `FormData` and web streams, an upload is a tenth of a move's cost. */
export function requestOf({ body, files }: Payload): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (field: string, type: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const uploads = files.flatMap(({ name, data }, index) => {
    const picture = PICTURE.exec(name)?.[1];
    const type = picture ? `image/${picture}` : 'application/octet-stream';
    return part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, type, data);
  });
  const json = part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body)));
  return {
    body: Buffer.concat([...json, ...uploads, Buffer.from(`--${boundary}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
  };
}
