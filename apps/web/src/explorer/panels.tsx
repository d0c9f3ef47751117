import { COUNT, say } from '@dittograph/core/messages';
import { type ReactNode, useMemo } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { More } from '../parts/more.tsx';
import { type Contents, placeOf } from './contents.ts';
import { EXPLORER } from './explorer.messages.ts';
import type { Found } from './use-search.ts';

interface Props {
  map: Contents;
  onChoose(cell: number): void;
}

const FIRST = 20;

/** The whole map's figures, its key, and whatever has no good place on it. */
export function Overview({ map, onChoose }: Props) {
  const t = useTranslator();
  const { quantizationError, topographicError, purity, colours, misfits = [], unplaced, skipped = [] } = map;
  const figures = [
    [t(EXPLORER.quantization), quantizationError === undefined ? '' : t.decimal(quantizationError, 3)],
    [t(EXPLORER.topographic), topographicError === undefined ? '' : t.decimal(topographicError, 3)],
    [t(EXPLORER.purity), purity === undefined ? '' : t.percent(purity)],
  ].filter(([, value]) => value !== '');
  return (
    <>
      <p>{t(EXPLORER.guide)}</p>
      {!map.cells && <p>{t(EXPLORER.saved)}</p>}
      <Section title={t(EXPLORER.misfits)} count={misfits.length} warns>
        <Rows map={map} rows={misfits} onChoose={onChoose} />
      </Section>
      <Section title={t(EXPLORER.unplaced)} count={unplaced.length} warns>
        <Rows map={map} rows={unplaced} />
      </Section>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name} className="spread">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Section title={t(EXPLORER.labels)} count={colours.length}>
        <small>{t(EXPLORER.colours)}</small>
        <More items={colours} first={FIRST}>
          {([label]) => <Label map={map} label={label} />}
        </More>
      </Section>
      <Section title={t(EXPLORER.skipped)} count={skipped.length} warns>
        <More items={skipped} first={FIRST} className="plain rows">
          {({ name, coded, message }) => (
            <>
              <bdi>{name}</bdi>
              <small dir="auto">{say(t, coded, message)}</small>
            </>
          )}
        </More>
      </Section>
    </>
  );
}

export function CellPanel({ map, cell }: Pick<Props, 'map'> & { cell: number }) {
  const t = useTranslator();
  const { members, distances, terms, mixes, counts } = map;
  const rows = useMemo(
    () => members[cell].toSorted((a, b) => (distances?.[a] ?? 0) - (distances?.[b] ?? 0)),
    [members, distances, cell],
  );
  return (
    <>
      <h2 aria-live="polite">
        {t(EXPLORER.cell, placeOf(map, cell))}
        {counts && <span className="quiet"> · {t(COUNT.documents, { count: counts[cell] })}</span>}
      </h2>
      <ul className="plain terms" aria-label={t(EXPLORER.terms)}>
        {terms[cell].map((term) => (
          <li key={term} dir="auto">
            {term}
          </li>
        ))}
      </ul>
      <More items={mixes[cell]} first={FIRST}>
        {([label, count]) => (
          <span className="spread">
            <Label map={map} label={label} /> {t.number(count)}
          </span>
        )}
      </More>
      <Section title={t(EXPLORER.nearestFirst)} count={rows.length}>
        <Rows map={map} rows={rows} />
      </Section>
    </>
  );
}

export function Results({ map, found, onChoose }: Props & { found: Found }) {
  const t = useTranslator();
  const { cells = [], openings = cells } = map;
  return (
    <>
      {found.lit.size === 0 && <p>{t(EXPLORER.nothing)}</p>}
      {openings.length < cells.length && (
        <small>{t(EXPLORER.someOpenings, { count: openings.length })}</small>
      )}
      <Section title={t(EXPLORER.cellsFound)} count={found.cells.length}>
        <More items={found.cells} first={FIRST / 2} className="plain rows">
          {(cell) => (
            <>
              <CellLink map={map} cell={cell} onChoose={onChoose} />
              <small dir="auto">{map.terms[cell].join(', ')}</small>
            </>
          )}
        </More>
      </Section>
      <Section title={t(EXPLORER.documents)} count={found.rows.length}>
        <Rows map={map} rows={found.rows} onChoose={onChoose} />
      </Section>
    </>
  );
}

/** Left out when it has nothing to list. */
function Section(props: { title: string; count: number; warns?: boolean; children: ReactNode }) {
  const t = useTranslator();
  if (props.count === 0) return null;
  return (
    <section aria-label={props.title} className={props.warns ? 'warns' : undefined}>
      <h2>
        {props.title} <span className="quiet">({t.number(props.count)})</span>
      </h2>
      {props.children}
    </section>
  );
}

/** With `onChoose`, each row leads to its cell. */
function Rows({ map, rows, onChoose }: Pick<Props, 'map'> & Partial<Props> & { rows: number[] }) {
  const t = useTranslator();
  const { names, openings, cells = [], distances = [] } = map;
  const misfits = useMemo(() => new Set(map.misfits), [map]);
  return (
    <More items={rows} first={FIRST} className="plain rows">
      {(row) => (
        <>
          <bdi>{names?.[row] ?? t(EXPLORER.row, { row })}</bdi>
          {openings?.[row] && <small dir="auto">{openings[row]}</small>}
          {cells[row] !== null && (
            <span className="row quiet">
              {onChoose && <CellLink map={map} cell={cells[row]} onChoose={onChoose} />}
              {t(EXPLORER.distance, { distance: t.decimal(distances[row] ?? 0, 3) })}
              {misfits.has(row) && <b className="warns">{t(EXPLORER.misfits)}</b>}
            </span>
          )}
        </>
      )}
    </More>
  );
}

function CellLink({ map, cell, onChoose }: Props & { cell: number }) {
  const t = useTranslator();
  return (
    <button type="button" className="more" onClick={() => onChoose(cell)}>
      {t(EXPLORER.cell, placeOf(map, cell))}
    </button>
  );
}

const Label = ({ map, label }: Pick<Props, 'map'> & { label: string }) => (
  <span>
    <span className="swatch" style={{ background: map.colourOf.get(label) }} /> <bdi>{label}</bdi>
  </span>
);
