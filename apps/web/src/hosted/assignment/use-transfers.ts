import { useEffect, useRef, useState } from 'react';
import { TranslatedError } from '../../language/translated-error.ts';
import { sendFile } from '../api/client.ts';
import { queries, useMe } from '../api/queries.ts';
import type { Upload } from '../api/shapes.ts';
import { UPLOADS } from '../messages/uploads.messages.ts';

export interface Transfer {
  /** Its idempotency key, so that trying again cannot store it twice. */
  key: string;
  file: File;
  url: string;
  /** The share that has gone out. */
  sent: number;
  upload?: Upload;
  error?: Error;
  /** Sending it again would not help. */
  isRefused?: boolean;
}

/** Sends files one after another, in the order they were given. */
export function useTransfers(path: string) {
  const { uploadBytes } = useMe();
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const line = useRef(Promise.resolve());

  const isSending = transfers.some(({ upload, error }) => !upload && !error);
  useEffect(() => {
    const warn = (event: Event): unknown => isSending && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSending]);

  function send({ key, file, url }: Transfer): void {
    const update = (change: Partial<Transfer>): void =>
      setTransfers((all) => all.map((each) => (each.key === key ? { ...each, ...change } : each)));
    update({ sent: 0, error: undefined });
    line.current = line.current
      .then(() => sendFile<Upload>(url, file, key, (sent) => update({ sent })))
      .then(
        (upload) => update({ upload }),
        (error: Error) => update({ error }),
      )
      .then(() => void queries.invalidateQueries({ queryKey: [path] }));
  }

  function add(file: File, options: Record<string, string>, isFolder = false): void {
    const refusal = isFolder
      ? new TranslatedError((t) => t(UPLOADS.isFolder))
      : file.size > uploadBytes &&
        new TranslatedError((t) => t(UPLOADS.tooLarge, { most: uploadBytes / 2 ** 20 }));
    const transfer: Transfer = {
      key: crypto.getRandomValues(new Uint32Array(4)).join('-'),
      file,
      url: `${path}/files?${new URLSearchParams({ name: file.name, ...options })}`,
      sent: 0,
      ...(refusal && { error: refusal, isRefused: true }),
    };
    setTransfers((all) => [...all, transfer]);
    if (!refusal) send(transfer);
  }

  return { transfers, add, retry: send };
}
