import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { usePrinting } from '../state/use-printing.ts';
import { presentVisit } from '../state/visits.ts';

interface Props<T> {
  items: readonly T[];
  /** A guess at an item's height, in pixels. */
  height: number;
  /** Brings the item at this index into view, each time it changes. */
  target?: number;
  children(item: T, index: number): ReactNode;
}

/** Up to here every item is in the page, where the browser's own search can find it. */
const MOST_DRAWN = 250;
/** Room for what sticks to the top of the window. */
const HEADROOM = 110;

export function LongList<T>(props: Props<T>) {
  const isPrinting = usePrinting();
  return props.items.length > MOST_DRAWN && !isPrinting ? <Windowed {...props} /> : <Whole {...props} />;
}

function Whole<T>({ items, target, children }: Props<T>) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const item = list.current?.children[target ?? -1];
    if (item) scrollBy(0, item.getBoundingClientRect().top - HEADROOM);
  }, [target]);
  return (
    <div ref={list}>
      {items.map((item, index) => (
        <div key={index}>{children(item, index)}</div>
      ))}
    </div>
  );
}

function Windowed<T>({ items, height, target, children }: Props<T>) {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));
  const [visit] = useState(presentVisit);
  const virtualizer = useWindowVirtualizer({
    count: items.length,
    estimateSize: () => height,
    // With guessed heights, the same offset would show other rows after going back.
    initialMeasurementsCache: visit.rows?.count === items.length ? visit.rows.measured : undefined,
    overscan: 6,
    scrollMargin: top,
    scrollPaddingStart: HEADROOM,
    useFlushSync: false,
  });
  useEffect(() => {
    if (target !== undefined && top > 0) virtualizer.scrollToIndex(target, { align: 'start' });
  }, [target, virtualizer, top]);
  useEffect(() => {
    visit.rows = { count: items.length, measured: virtualizer.measurementsCache };
  });
  const shown = virtualizer.getVirtualItems();
  return (
    <div
      ref={list}
      style={{
        height: virtualizer.getTotalSize(),
        paddingTop: (shown[0]?.start ?? top) - top,
        overflowAnchor: 'none',
      }}
    >
      {shown.map(({ index }) => (
        <div key={index} data-index={index} ref={virtualizer.measureElement}>
          {children(items[index], index)}
        </div>
      ))}
    </div>
  );
}
