import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    maxWorkers: 3,
    // A worker loads discord.js and Prisma once, for all its files. No test may leave a global changed.
    isolate: false,
    // Node's own imports are faster than Vite's, and short tests do not repay V8's optimising.
    execArgv: ['--import', 'tsx', '--liftoff-only', '--interrupt-budget=1000000'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
