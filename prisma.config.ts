import { defineConfig } from 'prisma/config';

process.env.CHECKPOINT_DISABLE ??= '1';
// These commands never run the schema engine, yet the CLI downloads it unless this names a file that exists.
if (['generate', 'validate', 'format'].includes(process.argv[2] ?? '')) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({
  schema: 'prisma/sqlite/schema.prisma',
  migrations: { path: 'prisma/sqlite/migrations' },
});
