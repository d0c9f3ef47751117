import type { ReportMap } from '@dittograph/core';
import { COUNT } from '@dittograph/core/messages';
import {
  cellName,
  cellTerms,
  describeShares,
  firstCell,
  type MapCell,
  mapCells,
  movedCell,
  sharesOf,
  TERMS,
} from '@dittograph/core/review';
import { type CSSProperties, type KeyboardEvent, useMemo } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { cellAt, cellParam } from '../links/cell-param.ts';
import { MissingPlace } from '../links/dead-link.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { BandLegend, Score } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { MAP } from './map.messages.ts';
import { Pie } from './pie.tsx';

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** On a wider map a caption would be too small to read. */
const MOST_CAPTIONED = 12;

export function CellMap({ map }: { map: ReportMap }) {
  const t = useTranslator();
  const { findings, params, amend } = useReview();
  const cells = useMemo(() => mapCells(findings, map), [findings, map]);
  const { references } = findings.reading;
  const linked = cellAt(references, cells, params.cell);
  const chosen = linked ?? firstCell(findings, map);
  const choose = (cell: number): void => amend({ cell: cellParam(references, cells, cell) });
  const fullest = Math.max(...cells.map(({ documents }) => documents.length));
  const contentsOf = (documents: MapCell['documents']): string =>
    t.list(
      [
        t(COUNT.documents, { count: documents.length }),
        ...documents.slice(0, 1).map((first) => t(MAP.upTo, { share: describeShares(sharesOf(first), t) })),
      ],
      'comma',
    );
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    if (!MOVES[event.key] || event.altKey) return;
    event.preventDefault();
    const cell = movedCell(map, chosen, ...MOVES[event.key]);
    choose(cell);
    (event.currentTarget.parentElement?.children[cell] as HTMLElement | undefined)?.focus();
  };
  return (
    <div className="with-aside">
      <section className="card" aria-label={t(MAP.cells)}>
        <div dir="ltr" className={`cells ${map.grid}`} style={{ '--columns': map.width } as CSSProperties}>
          {cells.map(({ documents, border }, cell) => (
            <button
              key={cell}
              type="button"
              className={Math.floor(cell / map.width) % 2 ? 'odd' : undefined}
              style={{ '--border': border } as CSSProperties}
              aria-label={`${cellName(map, cell, t)}: ${contentsOf(documents)}`}
              aria-pressed={cell === chosen}
              tabIndex={cell === chosen ? 0 : -1}
              onClick={() => choose(cell)}
              onKeyDown={move}
            >
              {documents.length > 0 && (
                <Pie documents={documents} fullest={fullest} hasCaption={map.width <= MOST_CAPTIONED} />
              )}
            </button>
          ))}
        </div>
      </section>
      <div className="stack">
        {params.cell && linked === undefined && <MissingPlace noun="cell" />}
        <CellPanel key={chosen} name={cellName(map, chosen, t)} cell={cells[chosen]} />
        <section className="card">
          <h2>{t(MAP.howToRead)}</h2>
          <p>
            {t(TERMS.mapNote)} {t(MAP.grey)}
          </p>
          <p>
            {t(MAP.slices)} {map.width <= MOST_CAPTIONED && t(MAP.figures)}
          </p>
          <BandLegend bands={['high', 'middle', 'low', 'none']} />
        </section>
      </div>
    </div>
  );
}

function CellPanel({ name, cell }: { name: string; cell: MapCell }) {
  const t = useTranslator();
  const { findings } = useReview();
  const terms = useMemo(() => cellTerms(findings, cell), [findings, cell]);
  return (
    <section className="card">
      <h2>
        {name}: {t(COUNT.documents, { count: cell.documents.length })}
      </h2>
      <p className="tags">
        {terms.map((term) => (
          <bdi key={term} className="tag">
            {term}
          </bdi>
        ))}
      </p>
      <More items={cell.documents} first={12} className="plain members">
        {(document) => (
          <>
            <NameLink id={document.id} />
            <Score shares={sharesOf(document)} />
          </>
        )}
      </More>
    </section>
  );
}
