const KEEP_URL_MS = 60_000;

export function download(name: string, pieces: Iterable<BlobPart>): void {
  const href = URL.createObjectURL(new Blob([...pieces], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
