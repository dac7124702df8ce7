import { defineConfig } from 'vitest/config';

// For every package that has no such file of its own.
export default defineConfig({
  test: {
    // A worker loads the package's code once, for all its files.
    isolate: false,
    // No test measures time, so the limit only has to end a hang, even on a busy two-core machine.
    testTimeout: 60_000,
  },
});
