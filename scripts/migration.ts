// Writes the migration for a changed schema, with no network: `npm run migration -- <name>`.
// With `--check` it fails if the schema has changes that no migration covers.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type * as SchemaEngineModule from '@prisma/schema-engine-wasm';
import { PROVIDERS, schemaFor } from './schemas.js';

type Glue = typeof SchemaEngineModule & { __wbg_set_wasm(exports: unknown): void };
declare const WebAssembly: {
  instantiate(
    bytes: Buffer,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

async function loadSchemaEngine(): Promise<Glue> {
  const entry = import.meta.resolve('@prisma/schema-engine-wasm');
  const glue = (await import(new URL('schema_engine_bg.js', entry).href)) as Glue;
  const bytes = readFileSync(new URL('schema_engine_bg.wasm', entry));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue;
}

/** Schema against schema only: the engine's diff from migrations reports drift that is not there. */
async function sqlBetween(
  glue: Glue,
  before: string | undefined,
  after: string,
): Promise<string | undefined> {
  const datamodel = (content: string) => ({
    tag: 'schemaDatamodel' as const,
    files: [{ path: 'schema.prisma', content }],
  });
  // The engine demands an adapter, but takes the dialect from the schemas.
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ':memory:' }));
  const engine = await glue.SchemaEngine.new({ datamodels: [['schema.prisma', after]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: before === undefined ? { tag: 'empty' } : datamodel(before),
    to: datamodel(after),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : (stdout ?? '');
}

const name = process.argv[2] ?? '';
if (!/^(--check|\w+)$/.test(name)) {
  console.error('Usage: npm run migration -- <name> | --check');
  process.exit(2);
}

const glue = await loadSchemaEngine();
const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
for (const provider of PROVIDERS) {
  const folder = `prisma/${provider}`;
  const snapshot = `${folder}/migrated.snapshot`;
  const schema = schemaFor(provider);
  const sql = await sqlBetween(
    glue,
    existsSync(snapshot) ? readFileSync(snapshot, 'utf8') : undefined,
    schema,
  );
  if (sql === undefined) {
    console.log(`${provider}: the migrations match the schema`);
  } else if (name === '--check') {
    console.error(`${provider}: no migration covers\n${sql}`);
    process.exitCode = 1;
  } else {
    const migration = `${folder}/migrations/${stamp}_${name}`;
    mkdirSync(migration, { recursive: true });
    writeFileSync(`${migration}/migration.sql`, sql);
    writeFileSync(`${folder}/migrations/migration_lock.toml`, `provider = "${provider}"\n`);
    writeFileSync(snapshot, schema);
    console.log(`${provider}: wrote ${migration}`);
  }
}
