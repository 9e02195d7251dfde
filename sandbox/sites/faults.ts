import type { ServerResponse } from 'node:http';

/** What a site answers in place of the truth. */
export type SiteFault =
  /** `closed` shuts the socket with no response, and `cut` does so in the middle of one. */
  | { readonly status: 'closed' | 'cut' }
  | { readonly status: number; readonly body?: FaultBody }
  | { readonly redirect: string; readonly status?: number };

/** `endless` pours out bytes until the client leaves. `stalled` sends a few and then nothing, with the socket open. */
export type FaultBody = 'html' | 'malformed' | 'endless' | 'huge' | 'stalled' | { readonly text: string };

const JSON_TYPE = { 'content-type': 'application/json' };
const FILLER = Buffer.alloc(64 * 1024, ' ');
const HUGE = 1024 * 1024 * 1024;

export function htmlPage(title: string): string {
  return `<!DOCTYPE html><html lang="en"><head><title>${title}</title></head><body><h1>${title}</h1></body></html>`;
}

export function fail(response: ServerResponse, fault: SiteFault): void {
  if ('redirect' in fault)
    return void response.writeHead(fault.status ?? 302, { location: fault.redirect }).end();
  if (typeof fault.status === 'string') {
    if (fault.status === 'closed') response.destroy();
    else response.writeHead(200, JSON_TYPE).write('{', () => response.destroy());
    return;
  }
  const { status, body = { text: '{"error":"Injected fault"}' } } = fault;
  switch (body) {
    case 'html':
      return void response.writeHead(status, { 'content-type': 'text/html' }).end(htmlPage('Please wait'));
    case 'malformed':
      return void response.writeHead(status, JSON_TYPE).end('{"id":"unfinish');
    case 'stalled':
      return void response.writeHead(status, JSON_TYPE).write('{');
    case 'endless':
      return pour(response.writeHead(status, JSON_TYPE), Infinity);
    case 'huge':
      return pour(response.writeHead(status, { ...JSON_TYPE, 'content-length': HUGE }), HUGE);
    default:
      response.writeHead(status, JSON_TYPE).end(body.text);
  }
}

function pour(response: ServerResponse, bytes: number): void {
  if (response.destroyed) return;
  if (bytes <= 0) response.end();
  // A turn of the loop between writes, since the bot under test may share this process.
  else response.write(FILLER, () => setImmediate(pour, response, bytes - FILLER.length));
}
