// This path holds both here and in the root bundle, so this file stays directly in src/.
export const PAGE_URL = new URL('../dist/review.html', import.meta.url);
