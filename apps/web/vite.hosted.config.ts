import { defineConfig } from 'vite';

// The app that the server hosts. vite.config.ts builds the offline page.
export default defineConfig({
  build: {
    outDir: 'dist/hosted',
    rolldownOptions: { input: 'hosted.html', output: { comments: { legal: true } } },
  },
});
