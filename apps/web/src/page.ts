// These paths hold both here and in the root bundle, so this file stays directly in src/.
export const PAGE_URL = new URL('../dist/review.html', import.meta.url);
export const MAP_PAGE_URL = new URL('../dist/map.html', import.meta.url);

export type { MapData } from './explorer/map-data.ts';
