import type { z } from 'zod';
import { clamp } from '../support/clamp.js';
import { retryingClosedSocket } from '../support/closed-socket.js';
import { ok, type Result, refuse } from '../support/result.js';
import { MINUTE, SECOND } from '../support/time.js';
import { LONGEST_PAUSE, type QueueParts, SiteQueue } from './queue.js';
import type { Answer, Asking, Site, SiteFault } from './site.js';

export const MEGABYTE = 1024 * 1024;
const MOST_REDIRECTS = 2;
/** What Lichess asks for after a 429. Chess.com names no time. */
const LEAST_PAUSE = MINUTE;

export interface SiteRequest {
  /** After the base address, from its slash. */
  readonly path: string;
  readonly accept: string;
  readonly mostBytes: number;
  readonly body?: string;
  readonly etag?: string | undefined;
  readonly token?: string | undefined;
  /** A web page with the status 404 means what it says here. Elsewhere it may be a proxy's, or a refusal. */
  readonly trustsAnyNotFound?: boolean;
}

export interface Reply {
  /** Undefined if it still has the `etag` that was asked with. */
  readonly text: string | undefined;
  readonly etag: string;
}

export interface ConnectionParts extends QueueParts {
  readonly userAgent: string;
}

type PlainFault = Exclude<SiteFault['code'], 'site-limiting'>;

/** The only way to a site: through its queue, within its base address, and with a bound on each answer. */
export class Connection {
  private readonly queue: SiteQueue;

  constructor(
    private readonly site: Site,
    /** Undefined for a site that is off. */
    readonly base: string | undefined,
    private readonly parts: ConnectionParts,
  ) {
    this.queue = new SiteQueue(site, parts);
  }

  fault(code: PlainFault): Result<never, SiteFault> {
    return refuse({ code, site: this.site });
  }

  async send(request: SiteRequest, asking: Asking): Answer<Reply> {
    if (!this.base) return this.fault('site-off');
    return this.queue.run(asking, (signal) =>
      retryingClosedSocket(() => this.exchange(new URL(this.base + request.path), request, signal)).catch(
        () => this.fault(signal.aborted ? 'site-slow' : 'site-down'),
      ),
    );
  }

  async json<Value>(
    schema: z.ZodType<Value>,
    request: Omit<SiteRequest, 'accept'>,
    asking: Asking,
  ): Answer<Value> {
    const reply = await this.send({ ...request, accept: 'application/json' }, asking);
    return reply.ok ? this.parse(schema, reply.value) : reply;
  }

  parse<Value>(schema: z.ZodType<Value>, { text = '' }: Reply): Result<Value, SiteFault> {
    try {
      return ok(schema.parse(JSON.parse(text)));
    } catch {
      return this.fault('site-unreadable');
    }
  }

  private async exchange(url: URL, request: SiteRequest, signal: AbortSignal, redirects = 0): Answer<Reply> {
    const { accept, body, etag, token } = request;
    const response = await fetch(url, {
      signal,
      redirect: 'manual',
      ...(body !== undefined && { method: 'POST', body }),
      headers: {
        accept,
        'user-agent': this.parts.userAgent,
        ...(etag && { 'if-none-match': etag }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const { status, headers } = response;
    const isPage = /html/i.test(headers.get('content-type') ?? '');
    if (status === 200 && !isPage) return this.read(response, request.mostBytes);
    await response.body?.cancel();
    if (status === 304 && etag) return ok({ text: undefined, etag });
    if (status === 429) {
      const pause = clamp(Number(headers.get('retry-after')) * SECOND || 0, LEAST_PAUSE, LONGEST_PAUSE);
      return refuse({ code: 'site-limiting', site: this.site, retryAt: this.parts.now() + Math.ceil(pause) });
    }
    const moved = status === 301 && redirects < MOST_REDIRECTS && new URL(headers.get('location') ?? '', url);
    if (moved && moved.href.startsWith(`${this.base}/`))
      return this.exchange(moved, request, signal, redirects + 1);
    return this.fault(faultOf(status, isPage && !request.trustsAnyNotFound));
  }

  private async read({ body, headers }: Response, mostBytes: number): Answer<Reply> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > mostBytes) return this.fault('site-too-large');
      chunks.push(chunk);
    }
    return ok({ text: Buffer.concat(chunks).toString(), etag: headers.get('etag') ?? '' });
  }
}

function faultOf(status: number, isDoubted: boolean): PlainFault {
  if (status >= 500) return 'site-down';
  if (status === 401 || status === 403) return 'site-forbids';
  if (isDoubted) return 'site-unreadable';
  return status === 404 ? 'site-not-found' : status === 410 ? 'site-gone' : 'site-unreadable';
}
