import { useMutation } from '@tanstack/react-query';
import { download } from '../../parts/download.ts';
import { fetched } from '../api/client.ts';
import { Fault } from './loaded.tsx';

/** A plain link would not say whose page asks, and would save an error as the file. */
export function SaveFile({ path, name, label }: { path: string; name: string; label: string }) {
  const save = useMutation({
    mutationFn: async () => download(name, [await (await fetched('GET', path)).blob()]),
  });
  return (
    <>
      <button type="button" disabled={save.isPending} onClick={() => save.mutate()}>
        {label}
      </button>
      <Fault error={save.error} />
    </>
  );
}
