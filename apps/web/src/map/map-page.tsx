import { mapOf } from '@dittograph/core/review';
import { Tabs } from '../parts/tabs.tsx';
import { useReview } from '../state/context.ts';
import { CellMap } from './cell-map.tsx';
import { Graph } from './graph.tsx';
import { HeatMap } from './heat-map.tsx';
import { MAP } from './map.messages.ts';

export function MapPage() {
  const { path, findings } = useReview();
  const { t, report } = findings;
  const map = mapOf(findings);
  const tooFew = <p className="card empty">{t(MAP.tooFew)}</p>;
  const view = () => {
    if (path[1] === 'graph') return <Graph />;
    if (path[1] === 'heat') return report.documents.length > 1 ? <HeatMap /> : tooFew;
    if (map) return <CellMap map={map} />;
    return report.map ? tooFew : <p className="card empty">{t(MAP.none)}</p>;
  };
  return (
    <>
      <h1>{t(MAP.title)}</h1>
      <Tabs
        label={t(MAP.title)}
        tabs={{ map: t(MAP.byWording), 'map/graph': t(MAP.graph), 'map/heat': t(MAP.heat) }}
      />
      {view()}
    </>
  );
}
