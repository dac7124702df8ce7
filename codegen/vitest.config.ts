import { defineConfig } from 'vitest/config';

// The compiler is slow to load, so the files share two processes. The limit only has to end a hang on a busy machine.
export default defineConfig({ test: { isolate: false, maxWorkers: 2, testTimeout: 240_000 } });
