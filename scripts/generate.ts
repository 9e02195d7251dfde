// Generates a Prisma client for each database.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PROVIDERS, schemaFor } from './schemas.js';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
writeFileSync('prisma/postgresql/schema.prisma', schemaFor('postgresql'));
for (const provider of PROVIDERS) {
  execFileSync(
    process.execPath,
    [prisma, 'generate', '--no-hints', '--schema', `prisma/${provider}/schema.prisma`],
    { stdio: 'inherit' },
  );
}
