import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/helpers/joined-build.js',
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // More than the cores, since the bot paces its requests by real time and a worker often waits. A server needs its share.
    maxWorkers: process.env.TEST_POSTGRES_URL ? 3 : 4,
    // A worker loads discord.js and Prisma once, for all its files. No test may leave a global changed.
    isolate: false,
    // Node's own imports are faster than Vite's. A roomy heap is collected less often.
    execArgv: [
      '--import',
      './test/helpers/typescript-hooks.js',
      '--liftoff-only',
      '--min-semi-space-size=64',
      '--max-semi-space-size=64',
      '--initial-old-space-size=512',
    ],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
