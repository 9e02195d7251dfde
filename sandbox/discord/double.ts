import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { NO_SITES } from '../sites/off.js';
import { Gateway } from './gateway.js';
import { Interactions } from './interactions.js';
import { ApiError } from './model.js';
import { RateLimits } from './rate-limits.js';
import { type ApiRequest, routesOf } from './routes.js';
import { type Upload, World } from './world.js';

/** An error to answer with. `afterwards` lets the request take effect first, as when a response is lost. */
export interface Fault {
  /** `closed` shuts the socket with no response, and `cut` does so in the middle of one. */
  readonly status: number | 'closed' | 'cut';
  readonly code?: number;
  /** Seconds, with a 429. A ban may name none. */
  readonly retryAfter?: number | null;
  readonly afterwards?: boolean;
}

/** The codes that only a mistake of the bot's own can earn: a bad body, or a late or second answer. */
const VIOLATIONS = new Set([50035, 50006, 40005, 40060, 10062]);

/** A strict stand-in for Discord's REST API and gateway, on loopback. The real discord.js client connects to it. */
export class DiscordDouble {
  readonly world = new World();
  readonly interactions = new Interactions(this.world);
  readonly token = `${btoa(this.world.bot.id)}.sandbox.not-a-real-token`;
  readonly gateway: Gateway;
  readonly limits = new RateLimits(this.world);
  /** Requests that Discord would have refused as the bot's mistake. */
  readonly violations: string[] = [];
  /** Every request, as `METHOD /path`. */
  readonly requests: string[] = [];
  /** Decides, for each `METHOD /path`, whether to fail it. It may also take its time. */
  inject: ((request: string) => Fault | undefined | Promise<Fault | undefined>) | undefined;

  private readonly server: Server = createServer((request, response) => void this.serve(request, response));
  private readonly routes;

  private constructor() {
    this.gateway = new Gateway(this.server, this.world, this.token);
    this.routes = Object.entries(routesOf(this.world, this.interactions, this.gateway)).map(
      ([route, handle]) => ({
        pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
        handle,
      }),
    );
  }

  static async start(): Promise<DiscordDouble> {
    const double = new DiscordDouble();
    await once(double.server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
    double.world.origin = `http://127.0.0.1:${(double.server.address() as AddressInfo).port}`;
    return double;
  }

  /** The settings that point a bot at this double, and at no chess site: `SiteDoubles` has stand-ins for those. */
  get environment(): Record<'DISCORD_TOKEN' | 'DISCORD_API_URL' | keyof typeof NO_SITES, string> {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: `${this.world.origin}/api`, ...NO_SITES };
  }

  close(): void {
    this.gateway.drop();
    this.server.close().closeAllConnections();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', this.world.origin);
    if (url.pathname.startsWith('/attachments/')) {
      const fault = await this.inject?.(`GET ${url.pathname}`);
      if (fault) return fail(response, fault);
      const file = this.world.files.get(url.pathname.split('/')[2] ?? '');
      return void response.writeHead(file ? 200 : 404).end(file?.data);
    }
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '')}`;
    const content = await readContent(request).catch(() => undefined);
    if (!content) return void response.destroy();
    this.requests.push(line);
    const { headers, refusal: tooMany } = this.limits.admit(line);
    response.setHeaders(new Headers(headers));
    if (tooMany) return respond(response, 429, tooMany);
    try {
      const fault = await this.inject?.(line);
      const result =
        fault && !fault.afterwards
          ? undefined
          : this.route(line, request, { ...content, query: url.searchParams });
      if (fault) return fail(response, fault);
      respond(response, result ? 200 : 204, result);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(500, 0, String(error));
      if (VIOLATIONS.has(refusal.code) || refusal !== error)
        this.violations.push(`${line}: ${refusal.code} ${refusal.message}`);
      respond(response, refusal.status, { code: refusal.code, message: refusal.message });
    }
  }

  private route(line: string, { headers }: IncomingMessage, request: ApiRequest): object | undefined {
    const needsToken = !/^\w+ \/(interactions|webhooks)\//.test(line);
    if (needsToken && headers.authorization !== `Bot ${this.token}`)
      throw new ApiError(401, 0, '401: Unauthorized');
    for (const { pattern, handle } of this.routes) {
      const match = pattern.exec(line);
      if (match) return handle(request, match[1] ?? '', match[2] ?? '', match[3] ?? '');
    }
    throw new Error('the double has no such route');
  }
}

function fail(response: ServerResponse, { status, code = 0, retryAfter = 0.05 }: Fault): void {
  if (status === 'closed') return void response.destroy();
  if (status === 'cut')
    return void response
      .writeHead(200, { 'content-type': 'application/json' })
      .write('{', () => response.destroy());
  if (status === 429 && retryAfter !== null) response.setHeader('retry-after', retryAfter);
  respond(response, status, { code, message: 'Injected fault', retry_after: retryAfter });
}

function respond(response: ServerResponse, status: number, body: object | undefined): void {
  const headers = body && { 'content-type': 'application/json' };
  response.writeHead(status, headers).end(body && JSON.stringify(body));
}

async function readContent(request: IncomingMessage): Promise<Omit<ApiRequest, 'query'>> {
  const bytes = Buffer.concat((await request.toArray()) as Buffer[]);
  const boundary = /^multipart\/form-data;.*boundary=(.+)$/.exec(request.headers['content-type'] ?? '')?.[1];
  if (!boundary) return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : {}, uploads: [] };

  // Split by hand: Node's own form parser costs more than the bot's whole move, which would blur load figures.
  let body: unknown = {};
  const uploads: Upload[] = [];
  const divider = `--${boundary}`;
  for (
    let start = bytes.indexOf(divider), end = 0;
    (end = bytes.indexOf(divider, start + 1)) > 0;
    start = end
  ) {
    const dataStart = bytes.indexOf('\r\n\r\n', start) + 4;
    const data = bytes.subarray(dataStart, end - 2);
    const [, index, name] =
      /name="files\[(\d+)\]"; filename="([^"]*)"/.exec(bytes.toString('utf8', start, dataStart)) ?? [];
    if (index && name) uploads.push({ index, name, data });
    else body = JSON.parse(data.toString());
  }
  return { body, uploads };
}
