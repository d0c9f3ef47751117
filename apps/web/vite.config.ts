import { createHash } from 'node:crypto';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** Lets the page run its own script and no other, and contact nothing. */
const sealed: Plugin = {
  name: 'sealed',
  // After the script has been put into the page.
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.html')) as {
        source: string;
      };
      const [, script] =
        /<script type="module"[^>]*>(.+?)<\/script>/s.exec(page.source) ?? this.error('No script');
      const hash = createHash('sha256').update(script).digest('base64');
      const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
      page.source = page.source.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n$&`,
      );
    },
  },
};

// The review is built first, and the map's page beside it with `--mode map`.
export default defineConfig(({ mode }) => ({
  plugins: [viteSingleFile(), sealed],
  build: {
    emptyOutDir: mode !== 'map',
    modulePreload: false,
    // The libraries' licence notices travel with every report.
    rolldownOptions: {
      input: mode === 'map' ? 'map.html' : 'review.html',
      output: { comments: { legal: true } },
    },
  },
}));
