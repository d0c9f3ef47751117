import { useReview } from '../state/context.ts';

/** Links to sibling views, by path. `current` defaults to the view's own path. */
export function Tabs({
  label,
  tabs,
  current,
}: {
  label: string;
  tabs: Record<string, string>;
  current?: string;
}) {
  const { href, path } = useReview();
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(tabs).map(([to, name]) => (
        <a key={to} href={href(to)} aria-current={to === (current ?? path.join('/')) ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
