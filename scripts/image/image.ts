import { join, posix } from 'node:path';

/** A stage of a Dockerfile, laid out in a folder that stands for its `/`. */
export class Image {
  workdir = '/';
  user = 'root';
  readonly env: Record<string, string> = {};
  readonly volumes: string[] = [];
  entrypoint: string[] = [];
  cmd: string[] = [];
  healthcheck: string[] = [];

  constructor(readonly root: string) {}

  /** Where a path of the image is on this machine. It cannot lead out of the folder. */
  path(inside: string): string {
    return join(this.root, posix.resolve(this.workdir, inside));
  }
}

/** Root runs the image's `node` user as nobody. Anyone else can only run it as themselves. */
export const NODE_USER: { uid: number; gid: number } | undefined =
  process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
