import { fileURLToPath } from 'node:url';

/** A path inside the package, the same from `src`, from `dist` and once installed. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
