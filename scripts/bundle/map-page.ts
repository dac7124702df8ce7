import type { Plugin } from 'esbuild';

/** Puts the finished page in place of the module that would build it. */
export function withMapPage(html: string): Plugin {
  return {
    name: 'map-page',
    setup(bundler) {
      bundler.onLoad({ filter: /map-view.build.html\.ts$/ }, () => ({
        contents: `export const html = ${JSON.stringify(html)};`,
      }));
    },
  };
}
