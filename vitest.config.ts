import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/helpers/joined-build.js',
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // More than the cores, since the bot paces its requests by real time and a worker often waits.
    maxWorkers: 4,
    // A worker loads discord.js and Prisma once, for all its files. No test may leave a global changed.
    isolate: false,
    // Node's own imports are faster than Vite's, and short tests do not repay V8's optimising.
    execArgv: [
      '--import',
      './test/helpers/typescript-hooks.js',
      '--liftoff-only',
      '--interrupt-budget=1000000',
    ],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
