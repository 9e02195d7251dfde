import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { packageFile } from '../../support/package-file.js';
import { UserError } from '../../support/user-error.js';
import type { Reader } from '../../text/reader.js';
import { PAGE_PATH } from '../ports.js';
import { wordedPage } from './page-words.js';

const FOLDER = packageFile('dist/web/public');

interface PageFile {
  readonly name: string;
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer>;
  readonly headers: Record<string, string>;
}

/** Where the page is served. A proxy may pass on the public address's own path, or take it off. */
export function pagePaths(publicUrl: string): string[] {
  return [...new Set([PAGE_PATH, new URL(publicUrl + PAGE_PATH).pathname])];
}

/** The page's files, which are the same for everyone and hold no secret. */
export function siteApp(reader: Reader, publicUrl: string): Hono {
  const files = readPage(reader);
  const app = new Hono();
  const self = ["'self'"];
  const none = ["'none'"];
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: none,
        scriptSrc: self,
        styleSrc: self,
        imgSrc: self,
        // Some browsers do not count a socket as 'self'.
        connectSrc: [...self, new URL(publicUrl).origin.replace(/^http/, 'ws')],
        baseUri: none,
        formAction: none,
        frameAncestors: none,
        requireTrustedTypesFor: ["'script'"],
      },
      xFrameOptions: 'DENY',
      // That is for whoever owns the host name to decide.
      strictTransportSecurity: false,
    }),
    etag(),
  );
  for (const path of pagePaths(publicUrl)) {
    app.get(`${path}ready`, (context) => context.text('Rookery', 200, { 'cache-control': 'no-store' }));
    for (const { name, plain, gzipped, headers } of files)
      app.get(path + name.replace(/(^index)?\.html$/, ''), (context) =>
        context.req.header('accept-encoding')?.includes('gzip')
          ? context.body(gzipped, 200, { ...headers, 'content-encoding': 'gzip' })
          : context.body(plain, 200, headers),
      );
  }
  return app.notFound((context) => context.text(reader.say('page-not-found'), 404));
}

/** Compressed and hashed once, since requests share the thread that plays the games. */
function readPage(reader: Reader): PageFile[] {
  if (!existsSync(FOLDER))
    throw new UserError(
      "The live board's page has not been built. Run `npm run build`, or unset PUBLIC_URL.",
    );
  const scriptOf = (html: string): string =>
    readFileSync(`${FOLDER}/${html === 'index.html' ? 'page' : basename(html, '.html')}.js`, 'utf8');
  return readdirSync(FOLDER).map((name) => {
    const built = readFileSync(`${FOLDER}/${name}`);
    const plain = name.endsWith('.html')
      ? Buffer.from(wordedPage(reader, built.toString(), scriptOf(name)))
      : built;
    const headers = {
      'content-type': getMimeType(name) ?? 'application/octet-stream',
      'cache-control': 'no-cache',
      etag: `W/"${createHash('sha256').update(plain).digest('base64url')}"`,
      vary: 'accept-encoding',
      'x-robots-tag': 'noindex',
    };
    return { name, plain: new Uint8Array(plain), gzipped: new Uint8Array(gzipSync(plain)), headers };
  });
}
