import assert from 'node:assert/strict';
import { type SpawnOptionsWithoutStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { BotProcess } from '../../sandbox/bot-process.js';
import { type Image, NODE_USER } from './image.js';

interface Service {
  readonly read_only?: boolean;
  readonly env_file?: { path: string }[];
  readonly environment: Record<string, string>;
  readonly volumes: string[];
}

/** The image as `compose.yaml` would run it, given the settings of a `.env` file. */
export class Container {
  private readonly options: SpawnOptionsWithoutStdio & { cwd: string; env: Record<string, string> };

  constructor(
    private readonly image: Image,
    dotEnv: Record<string, string>,
  ) {
    const service = (parse(readFileSync('compose.yaml', 'utf8')) as { services: { rookery: Service } })
      .services.rookery;
    assert.equal(image.user, 'node');
    assert.ok(service.read_only, 'Only the volume may be writable');
    assert.deepEqual(
      service.volumes.map((volume) => volume.split(':')[1]),
      image.volumes,
    );
    const named = Object.entries(service.environment).map(([name, value]) => [
      name,
      value.replace(
        /\$\{(\w+):[-?](.*)\}/,
        (_, setting: string, otherwise: string) => dotEnv[setting] || otherwise,
      ),
    ]);
    const settings = Object.entries<string>({
      ...image.env,
      ...(service.env_file?.some(({ path }) => path === '.env') && dotEnv),
      ...Object.fromEntries(named),
    }).map(([name, value]) => [name, value.replace(/^(file:)?\//, `$1${image.root}/`)]);
    // The bot looks in /usr/games by itself, but would find the machine's.
    const PATH = ['/usr/local/bin', '/usr/games'].map((folder) => image.path(folder)).join(':');
    this.options = { cwd: image.path('.'), env: { ...Object.fromEntries(settings), PATH }, ...NODE_USER };
  }

  start(): BotProcess {
    const { entrypoint, cmd } = this.image;
    assert.deepEqual(cmd, ['start']);
    const asUser = NODE_USER
      ? ['/usr/bin/setpriv', `--reuid=${NODE_USER.uid}`, `--regid=${NODE_USER.gid}`, '--clear-groups']
      : [];
    return new BotProcess(this.options.cwd, this.options.env, [...asUser, ...entrypoint]);
  }

  /** Returns the command's standard output, and throws if it fails. */
  async exec([program = '', ...args]: readonly string[], input?: Buffer): Promise<Buffer> {
    const child = spawn(program, args, this.options);
    child.stdin.on('error', () => {}).end(input);
    const [output, errors] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    if (child.exitCode !== 0) throw new Error(`${program} ${args.join(' ')}: ${errors || output.toString()}`);
    return output;
  }
}
