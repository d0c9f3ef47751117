import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { currentLocale, onLocaleChange } from '../language/language.ts';
import '../styles/index.css';
import './hosted.css';
import { followLanguage } from '../language/follow-language.ts';
import { queries } from './api/queries.ts';
import { App } from './app.tsx';

// A file that misses the drop zone would otherwise replace the page.
for (const name of ['dragover', 'drop'] as const)
  addEventListener(name, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

followLanguage();
// The server draws its own error pages, and cannot read the browser's storage.
onLocaleChange(() => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `dittograph.language=${currentLocale()}; Path=/; Max-Age=31536000; SameSite=Lax`;
});
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
);
