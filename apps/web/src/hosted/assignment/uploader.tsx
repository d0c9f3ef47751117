import { useQuery } from '@tanstack/react-query';
import { type DragEvent, useEffect, useState } from 'react';
import { optionsOf, rich, useTranslator } from '../../language/use-translator.tsx';
import { Choice, Toggle } from '../../parts/controls.tsx';
import type { ApiError } from '../api/api-error.ts';
import type { Upload } from '../api/shapes.ts';
import { UPLOADS } from '../messages/uploads.messages.ts';
import { Fault } from '../parts/loaded.tsx';
import { FileName } from './file-name.tsx';
import { filledIn, ReadingFields, type ReadingOptions } from './reading-options.tsx';
import { describeCounts, STATUSES, UploadState } from './uploads.tsx';
import { type Transfer, useTransfers } from './use-transfers.ts';

const ROLES = {
  submission: UPLOADS.asWork,
  template: UPLOADS.asTemplate,
  source: UPLOADS.asSources,
  roster: UPLOADS.asRoster,
};

export function Uploader({
  path,
  version,
  isPastWork,
}: {
  path: string;
  version: string;
  isPastWork: boolean;
}) {
  const t = useTranslator();
  const { transfers, add, retry } = useTransfers(path);
  const [role, setRole] = useState('submission');
  const [authorPerFolder, setAuthorPerFolder] = useState(false);
  const [replace, setReplace] = useState(false);
  const [reading, setReading] = useState<ReadingOptions>({});
  const [isOver, setOver] = useState(false);

  function take(files: [file: File, isFolder?: boolean][]): void {
    for (const [file, isFolder] of files)
      add(
        file,
        { role, authorPerFolder: `${authorPerFolder}`, replace: `${replace}`, ...filledIn(reading) },
        isFolder,
      );
    // A class's essays taken for templates would hide every match, so that choice never lingers.
    setRole('submission');
    // Nor does this one, or the next student's essay.docx would pass for a version of the last one's.
    setReplace(false);
  }

  function drop({ dataTransfer }: DragEvent): void {
    setOver(false);
    const items = [...dataTransfer.items].filter(({ kind }) => kind === 'file');
    take(items.map((item) => [item.getAsFile() as File, item.webkitGetAsEntry()?.isDirectory]));
  }

  return (
    <section className="card" aria-label={t(UPLOADS.upload)}>
      <label
        className={isOver ? 'drop-zone over' : 'drop-zone'}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
      >
        <span>{rich(t, UPLOADS.drop, { choose: (text) => <u>{text}</u> })}</span>
        <small>{t(UPLOADS.formats)}</small>
        <input
          className="unseen"
          type="file"
          multiple
          onChange={({ target }) => {
            take([...(target.files ?? [])].map((file) => [file]));
            target.value = '';
          }}
        />
      </label>
      <div className="row options">
        {!isPastWork && (
          <Choice label={t(UPLOADS.addAs)} options={optionsOf(t, ROLES)} value={role} onChange={setRole} />
        )}
        <Toggle
          label={t(UPLOADS.folderEach)}
          title={t(UPLOADS.folderEachHint)}
          isOn={authorPerFolder}
          onChange={setAuthorPerFolder}
        />
        <Toggle
          label={t(UPLOADS.replace)}
          title={t(UPLOADS.replaceHint)}
          isOn={replace}
          onChange={setReplace}
        />
      </div>
      <ReadingFields values={reading} onChange={setReading} />
      {transfers.length > 0 && (
        <ul className="plain transfers">
          {transfers.map((transfer) => (
            <li key={transfer.key}>
              <bdi className="name">{transfer.file.name}</bdi>
              <TransferState transfer={transfer} version={version} onRetry={() => retry(transfer)} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function TransferState({
  transfer,
  version,
  onRetry,
}: {
  transfer: Transfer;
  version: string;
  onRetry(): void;
}) {
  const t = useTranslator();
  const { error, isRefused, upload, sent, file } = transfer;
  if (error) return <Fault error={error} onRetry={isRefused ? undefined : onRetry} />;
  return upload ? (
    <Outcome accepted={upload} version={version} />
  ) : (
    <progress aria-label={t(UPLOADS.sending, { name: file.name })} value={sent} />
  );
}

/** What became of each file. The list of uploads has the rest, and keeps it when this page has gone. */
function Outcome({ accepted, version }: { accepted: Upload; version: string }) {
  const t = useTranslator();
  const [upload, setUpload] = useState(accepted);
  const { data, error, refetch } = useQuery<Upload>({
    queryKey: [`/v1/uploads/${upload.id}`, version],
    enabled: upload.state !== 'read',
  });
  useEffect(() => data && setUpload(data), [data]);
  if ((error as ApiError | null)?.status === 404) return <span className="quiet">{t(UPLOADS.undone)}</span>;
  if (error) return <Fault error={error} onRetry={() => refetch()} />;
  if (upload.state !== 'read') return <UploadState {...upload} />;
  return (
    <details>
      <summary>
        {describeCounts(t, (wanted) => upload.files.filter(({ status }) => status === wanted).length)}
      </summary>
      <ul className="plain">
        {upload.files.map((file) => (
          <li key={file.id} className="spread">
            <FileName file={file} />
            {!file.skipped && <span className="tag dismissed">{t(STATUSES[file.status])}</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}
