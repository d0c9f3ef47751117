import { Failure } from '../frame/failure.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { referencesIn } from './paths.ts';

/** Stands in place of a view, and says why. Showing the nearest thing could put a verdict on another student. */
export function DeadLink() {
  const { path, paths, findings, href } = useReview();
  const named = referencesIn(path).filter(Boolean);
  const ids = named.flatMap((reference) => findings.reading.references.find(reference) ?? []);
  const overview = (
    <>
      The <a href={href('')}>overview</a> lists what this report holds.
    </>
  );
  if (named.some((part) => /^\d{1,9}$/.test(part)))
    return (
      <Failure title="This link is from an older Dittograph">
        It names a document by its position in a report, where another student's may stand now. {overview}
      </Failure>
    );
  if (ids.length < named.length)
    return (
      <Failure title="A document of this link is not in this report">
        It was removed or changed, cannot be told from an identical file, or belongs to another report.{' '}
        {overview}
      </Failure>
    );
  if (ids.length === 2 && path[0] === 'lead') {
    const pair = findings.pairOf(ids[0], ids[1]);
    return (
      <Failure title="This lead is not in this report">
        It holds <NameLink id={ids[0]} /> and <NameLink id={ids[1]} />, but does not list them as a lead.{' '}
        {pair ? <a href={href(paths.pair(pair))}>They are a pair.</a> : overview}
      </Failure>
    );
  }
  if (ids.length === 2)
    return (
      <Failure title="This pair is not in this report">
        It holds <NameLink id={ids[0]} /> and <NameLink id={ids[1]} />, but does not list them as a pair.{' '}
        <code>dittograph compare</code> lines up any two.
      </Failure>
    );
  return <Failure title="Nothing is at this link">It may be cut short. {overview}</Failure>;
}

/** For a link that leads to its view, but not to its place in that view. */
export const MissingPlace = ({ noun }: { noun: string }) => (
  <p className="notice" role="status">
    The {noun} that this link points to is not in this report.
  </p>
);
