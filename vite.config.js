import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { assetsInlineLimit: 0 },
  // A classic worker is the only kind that also starts from a file on disk.
  worker: { format: 'iife' },
  test: { include: ['tests/engine/**/*.test.js'], reporters: 'dot', testTimeout: 60_000 },
});
