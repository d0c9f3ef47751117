import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Point } from './map-data.ts';

/** In pixels: room for a cell's five terms. */
const LARGEST_CELL = 320;
/** In cells, from the outermost centres. */
const MARGIN = 0.7;

/** Lets the wheel, a drag and a pinch move an SVG. The transform's scale is a cell's width in pixels. */
export function useZoom(centres: Point[]) {
  const svg = useRef<SVGSVGElement>(null);
  const [view, setView] = useState({ transform: zoomIdentity, width: 0, height: 0 });

  const controls = useMemo(() => {
    const element = () => svg.current as SVGSVGElement;
    const [right, bottom] = [0, 1].map((axis) => Math.max(...centres.map((at) => at[axis])) + MARGIN);
    const behaviour = zoom<SVGSVGElement, unknown>()
      .translateExtent([
        [-MARGIN, -MARGIN],
        [right, bottom],
      ])
      // A hand that slips a little still clicks.
      .clickDistance(4)
      .on('zoom', ({ transform }) =>
        setView({ transform, width: element().clientWidth, height: element().clientHeight }),
      );
    const scaleBy = (factor: number): void => behaviour.scaleBy(select(element()), factor);
    return {
      scaleBy,
      fit: () => scaleBy(0),
      /** Keeps the zoom, unless the whole map was in view or no longer fills it. */
      measure(): void {
        const { clientWidth, clientHeight } = element();
        const wasWhole = zoomTransform(element()).k <= Math.max(1, behaviour.scaleExtent()[0]);
        const least = Math.max(1, Math.min(clientWidth / (right + MARGIN), clientHeight / (bottom + MARGIN)));
        select(element()).call(behaviour.scaleExtent([least, Math.max(least, LARGEST_CELL)]));
        scaleBy(wasWhole ? 0 : 1);
      },
      /** Brings a point into view, if it is not. */
      reveal(point: Point): void {
        const [x, y] = zoomTransform(element()).apply(point);
        const isSeen = x > 0 && y > 0 && x < element().clientWidth && y < element().clientHeight;
        if (!isSeen) behaviour.translateTo(select(element()), ...point);
      },
    };
  }, [centres]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(controls.measure);
    observer.observe(svg.current as SVGSVGElement);
    return () => observer.disconnect();
  }, [controls]);

  return { svg, view, controls };
}
