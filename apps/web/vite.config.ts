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
      const page = bundle['review.html'] as { source: string };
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

export default defineConfig({
  plugins: [viteSingleFile(), sealed],
  build: {
    modulePreload: false,
    // The libraries' licence notices travel with every report.
    rolldownOptions: { input: 'review.html', output: { comments: { legal: true } } },
  },
});
