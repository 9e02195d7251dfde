import { readdirSync, readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { packageFile } from '../../support/package-file.js';
import { UserError } from '../../support/user-error.js';
import { PAGE_PATH } from '../ports.js';

const FOLDER = packageFile('dist/web/public');

/** Where the page is served. A proxy may pass on the public address's own path, or take it off. */
export function pagePaths(publicUrl: string): string[] {
  return [...new Set([PAGE_PATH, new URL(publicUrl + PAGE_PATH).pathname])];
}

/** The page's files, which are the same for everyone and hold no secret. */
export function siteApp(publicUrl: string): Hono {
  const files = readPage();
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
    compress(),
  );
  for (const path of pagePaths(publicUrl)) {
    app.get(`${path}ready`, (context) => context.text('Rookery', 200, { 'cache-control': 'no-store' }));
    for (const [name, data] of files) {
      const headers = {
        'content-type': getMimeType(name) ?? 'application/octet-stream',
        'cache-control': 'no-cache',
        'x-robots-tag': 'noindex',
      };
      app.get(path + name.replace(/^index\.html$/, ''), (context) => context.body(data, 200, headers));
    }
  }
  return app.notFound((context) => context.text('For a link to a game, use /live in Discord.', 404));
}

function readPage(): Map<string, string> {
  try {
    return new Map(readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]));
  } catch {
    throw new UserError(
      "The live board's page has not been built. Run `npm run build`, or unset PUBLIC_URL.",
    );
  }
}
