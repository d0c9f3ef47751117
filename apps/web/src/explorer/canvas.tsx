import { type KeyboardEvent, type MouseEvent, memo, useEffect } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { type Contents, placeOf } from './contents.ts';
import { EXPLORER } from './explorer.messages.ts';
import type { Found } from './use-search.ts';
import { useZoom } from './use-zoom.ts';

interface Props {
  map: Contents;
  lit?: Found['lit'];
  chosen?: number;
  onChoose(cell: number): void;
}

const ZOOM_STEP = 1.6;
/** In pixels: a line of terms, and a letter in it. */
const [LINE, LETTER] = [13, 6];
/** In pixels. A narrower cell has no room for a word. */
const NARROWEST_NAMED = 36;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The map itself. The nearer one zooms, the more of each cell's terms it shows. */
export function Canvas({ map, lit, chosen, onChoose }: Props) {
  const t = useTranslator();
  const { svg, view, controls } = useZoom(map.centres);
  useEffect(() => {
    if (chosen !== undefined) controls.reveal(map.centres[chosen]);
  }, [map, chosen, controls]);

  function onClick({ target }: MouseEvent): void {
    const cell = (target as Element).closest('[data-cell]')?.getAttribute('data-cell');
    if (cell) onChoose(Number(cell));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (['+', '=', '-'].includes(key)) controls.scaleBy(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    if (!STEPS[key]) return;
    event.preventDefault();
    const { x, y } = placeOf(map, chosen ?? 0);
    const [right, down] = chosen === undefined ? [0, 0] : STEPS[key];
    const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
    onChoose(within(y + down, map.height) * map.width + within(x + right, map.width));
  }

  return (
    <div className="canvas">
      <svg
        ref={svg}
        role="application"
        aria-label={t(EXPLORER.canvas)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move among the cells.
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <g transform={view.transform.toString()}>
          <Cells map={map} lit={lit} />
          {chosen !== undefined && (
            <polygon
              className="chosen"
              points={map.corners.join(' ')}
              transform={`translate(${map.centres[chosen]})`}
            />
          )}
        </g>
        <Terms map={map} lit={lit} view={view} />
      </svg>
      <div className="zoom">
        <button type="button" aria-label={t(EXPLORER.zoomIn)} onClick={() => controls.scaleBy(ZOOM_STEP)}>
          +
        </button>
        <button
          type="button"
          aria-label={t(EXPLORER.zoomOut)}
          onClick={() => controls.scaleBy(1 / ZOOM_STEP)}
        >
          −
        </button>
        <button type="button" onClick={controls.fit}>
          {t(EXPLORER.whole)}
        </button>
      </div>
    </div>
  );
}

/** Drawn once for each search. A zoom only moves the group around them. */
const Cells = memo(({ map, lit }: Pick<Props, 'map' | 'lit'>) => {
  const { centres, corners, uMatrix, counts = [], terms, mixes, colourOf } = map;
  const [nearest, farthest, fullest] = [Math.min(...uMatrix), Math.max(...uMatrix), Math.max(...counts)];
  const points = corners.join(' ');
  return centres.map((at, cell) => (
    <g
      key={cell}
      data-cell={cell}
      transform={`translate(${at})`}
      className={lit && (lit.has(cell) ? 'lit' : 'dim')}
    >
      <title>{terms[cell].join(', ')}</title>
      <polygon points={points} fillOpacity={(0.55 * (uMatrix[cell] - nearest)) / (farthest - nearest || 1)} />
      {counts[cell] > 0 && (
        <circle
          r={Math.max(0.08, 0.42 * Math.sqrt(counts[cell] / fullest))}
          style={{ fill: colourOf.get(mixes[cell][0]?.[0]) }}
        />
      )}
    </g>
  ));
});

/** Only for the cells in view, and at one size of type. A term that is too long waits for a nearer zoom. */
function Terms({ map, lit, view }: Pick<Props, 'map' | 'lit'> & Pick<ReturnType<typeof useZoom>, 'view'>) {
  const { transform, width, height } = view;
  const side = transform.k;
  if (side < NARROWEST_NAMED) return null;
  const fits = (term: string): boolean => term.length * LETTER <= side;
  return map.centres.map((at, cell) => {
    const [x, y] = transform.apply(at);
    const isSeen = x > -side && y > -side && x < width + side && y < height + side;
    if (!isSeen || (lit && !lit.has(cell))) return null;
    const lines = map.terms[cell].filter(fits).slice(0, Math.floor(side / (2.5 * LINE)));
    return lines.map((term, i) => (
      <text key={`${cell} ${term}`} x={x} y={y + (i - (lines.length - 1) / 2) * LINE}>
        {term}
      </text>
    ));
  });
}
