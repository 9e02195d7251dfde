import { readFileSync } from 'node:fs';

export const PROVIDERS = ['sqlite', 'postgresql'] as const;

/** Prisma fixes the provider in the schema, so SQLite's is the source and PostgreSQL's is derived. */
export function schemaFor(provider: (typeof PROVIDERS)[number]): string {
  return readFileSync('prisma/sqlite/schema.prisma', 'utf8')
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('generated/sqlite', `generated/${provider}`);
}
