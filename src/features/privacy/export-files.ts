import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import type { PersonalData } from '../../service/personal-data.js';

/** Under Discord's 10 MiB, with room for the last item and for what zlib still holds. */
export const LARGEST_FILE = 8 * 2 ** 20;

export interface ExportFile {
  readonly name: string;
  readonly data: Buffer;
  /** From 1. */
  readonly part: number;
  readonly isLast: boolean;
}

/** One JSON document, compressed as it is written. It stays plain as well while it is small. */
class Document {
  private readonly gzip = createGzip();
  private readonly compressed = buffer(this.gzip);
  private compressedSize = 0;
  private plain: Buffer[] | undefined = [];
  private plainSize = 0;

  constructor(private readonly limit: number) {
    this.gzip.on('data', (chunk: Buffer) => {
      this.compressedSize += chunk.length;
    });
  }

  get isFull(): boolean {
    return this.compressedSize >= this.limit;
  }

  async write(text: string): Promise<void> {
    const bytes = Buffer.from(text);
    this.plainSize += bytes.length;
    if (this.plainSize > this.limit) this.plain = undefined;
    this.plain?.push(bytes);
    if (!this.gzip.write(bytes)) await once(this.gzip, 'drain');
  }

  async toFile(part: number, isLast: boolean): Promise<ExportFile> {
    this.gzip.end();
    const compressed = await this.compressed;
    const name = `rookery-data${part === 1 && isLast ? '' : `-${part}`}.json`;
    return this.plain
      ? { name, data: Buffer.concat(this.plain), part, isLast }
      : { name: `${name}.gz`, data: compressed, part, isLast };
  }
}

/**
 * Streams all that is stored about a member as JSON, and holds one file at a time. What does not fit goes on in a
 * further file, each a whole document with its share of the lists.
 */
export async function* exportFiles(
  userId: string,
  holders: readonly PersonalData[],
  limit = LARGEST_FILE,
): AsyncGenerator<ExportFile> {
  const opening = `{\n  "userId": ${json(userId, 1)}`;
  let [document, part] = [new Document(limit), 1];
  await document.write(opening);
  for (const holder of holders) {
    for (const [name, section] of Object.entries(await holder.export(userId))) {
      const key = `,\n  ${json(name, 1)}: `;
      if (!isAsyncIterable(section)) {
        await document.write(key + json(section, 1));
        continue;
      }
      await document.write(`${key}[`);
      let separator = '';
      for await (const item of section) {
        if (document.isFull) {
          await document.write('\n  ]\n}\n');
          yield await document.toFile(part++, false);
          [document, separator] = [new Document(limit), ''];
          await document.write(`${opening}${key}[`);
        }
        await document.write(`${separator}\n    ${json(item, 2)}`);
        separator = ',';
      }
      await document.write(separator ? '\n  ]' : ']');
    }
  }
  await document.write('\n}\n');
  yield await document.toFile(part, true);
}

function json(value: unknown, depth: number): string {
  const text = JSON.stringify(
    value ?? null,
    (_key, one: unknown) => (typeof one === 'bigint' ? Number(one) : one),
    2,
  );
  return text.replaceAll('\n', `\n${'  '.repeat(depth)}`);
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
