import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** The first screen needs these, and would ask for them only once its script had run. */
const EARLY = [
  [/engine_bg.*wasm$/, 'fetch'],
  [/own-inter-latin.*woff2$/, 'font'],
];

const preloading = {
  name: 'preloading',
  transformIndexHtml: (_, { bundle = {} }) =>
    EARLY.flatMap(([name, as]) =>
      Object.keys(bundle)
        .filter((file) => name.test(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'preload', as, href: `./${file}`, crossorigin: true },
          injectTo: 'head',
        })),
    ),
};

const site = {
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1_000 },
  plugins: [
    preloading,
    VitePWA({
      // Without skipWaiting, a new release waits until every tab of the old one is closed.
      registerType: 'prompt',
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,json,wasm,svg,woff2}'],
        globIgnores: ['modscope.html'],
        maximumFileSizeToCacheInBytes: 20e6,
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
};

/** One HTML file with everything inside. The site's build takes it in as a public file. */
const single = {
  build: { outDir: 'target/single' },
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  plugins: [viteSingleFile()],
  publicDir: false,
};

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: 'target/public',
  // A classic worker is the only kind that also starts from a file on disk.
  worker: { format: 'iife' },
  test: {
    include: ['tests/engine/**/*.test.js'],
    reporters: 'dot',
    execArgv: ['--no-experimental-webstorage'],
    testTimeout: 60_000,
  },
  ...(mode === 'single' ? single : site),
}));
