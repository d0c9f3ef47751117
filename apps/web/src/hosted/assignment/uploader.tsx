import { number } from '@dittograph/core/review';
import { useQuery } from '@tanstack/react-query';
import { type DragEvent, useEffect, useState } from 'react';
import { Choice, Toggle } from '../../parts/controls.tsx';
import type { Upload } from '../api/shapes.ts';
import { Fault } from '../parts/loaded.tsx';
import { FileName } from './file-name.tsx';
import { filledIn, ReadingFields, type ReadingOptions } from './reading-options.tsx';
import { type Transfer, useTransfers } from './use-transfers.ts';

const ROLES = {
  submission: "students' work",
  template: 'a template that you handed out',
  source: 'sources to compare with',
  roster: 'the class list',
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
  }

  function drop({ dataTransfer }: DragEvent): void {
    setOver(false);
    const items = [...dataTransfer.items].filter(({ kind }) => kind === 'file');
    take(items.map((item) => [item.getAsFile() as File, item.webkitGetAsEntry()?.isDirectory]));
  }

  return (
    <section className="card" aria-label="Upload">
      <label
        className={isOver ? 'drop-zone over' : 'drop-zone'}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
      >
        <span>
          <b>Drop a zip or files here</b>, or <u>choose them</u>
        </span>
        <small>
          Exports from Moodle, Canvas, Blackboard, Brightspace, Classroom and Teams. Quiz tables, Word, PDF,
          OpenDocument and plain text.
        </small>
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
        {!isPastWork && <Choice label="Add as" options={ROLES} value={role} onChange={setRole} />}
        <Toggle
          label="One folder a student"
          title="Files in one folder of a zip are never paired."
          isOn={authorPerFolder}
          onChange={setAuthorPerFolder}
        />
        <Toggle
          label="Replace files of the same name"
          title="Where an export names the author, their new file always replaces the old one."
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
  const { error, isRefused, upload, sent, file } = transfer;
  if (error) return <Fault error={error} onRetry={isRefused ? undefined : onRetry} />;
  return upload ? (
    <Outcome accepted={upload} version={version} />
  ) : (
    <progress aria-label={`Sending ${file.name}`} value={sent} />
  );
}

const STATUSES = { added: 'added', replaced: 'replaced', unchanged: 'unchanged', skipped: 'not checked' };

function Outcome({ accepted, version }: { accepted: Upload; version: string }) {
  const [upload, setUpload] = useState(accepted);
  const { data, error, refetch } = useQuery<Upload>({
    queryKey: [`/v1/uploads/${upload.id}`, version],
    enabled: upload.state === 'waiting',
  });
  useEffect(() => data && setUpload(data), [data]);
  if (error) return <Fault error={error} onRetry={() => refetch()} />;
  if (upload.state === 'waiting') return <span className="quiet">Stored, and waiting to be read…</span>;
  if (upload.state === 'failed') return <p className="alert">{upload.error}</p>;
  const counts = Object.entries(STATUSES).flatMap(([status, words]) => {
    const { length } = upload.files.filter((file) => file.status === status);
    return length > 0 ? `${number(length)} ${words}` : [];
  });
  return (
    <details>
      <summary>{counts.join(', ') || 'Replaced since'}</summary>
      <ul className="plain">
        {upload.files.map((file) => (
          <li key={file.id} className="spread">
            <FileName file={file} />
            {!file.skipped && <span className="tag dismissed">{STATUSES[file.status]}</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}
