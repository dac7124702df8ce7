import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These install packages from the registry.
const SLOW = '{install,conformance,frameworks}/**/*.test.ts';
const MINUTE = 60_000;

// No test measures time, so the limits only have to end a hang, even on a busy two-core machine.
export default defineConfig({
  test: {
    // These suites often wait for a server, so one worker for each core would leave the cores idle.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: 'suites',
          // A worker loads and warms up the servers' code once, for all its files.
          isolate: false,
          exclude: [SLOW, '**/node_modules/**'],
          testTimeout: MINUTE,
          hookTimeout: MINUTE,
        },
      },
      { test: { name: 'install', include: [SLOW], testTimeout: 10 * MINUTE, hookTimeout: 10 * MINUTE } },
    ],
  },
});
