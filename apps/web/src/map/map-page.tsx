import { Tabs } from '../parts/tabs.tsx';
import { useReview } from '../state/context.ts';
import { CellMap } from './cell-map.tsx';
import { Graph } from './graph.tsx';
import { HeatMap } from './heat-map.tsx';

const TABS = { map: 'By wording', 'map/graph': 'Who shares with whom', 'map/heat': 'Heat map' };

export function MapPage() {
  const { path, findings } = useReview();
  const { map } = findings.report;
  const view = () => {
    if (path[1] === 'graph') return <Graph />;
    if (path[1] === 'heat') return <HeatMap />;
    return map ? <CellMap map={map} /> : <p className="card empty">This report was made without a map.</p>;
  };
  return (
    <>
      <h1>Map</h1>
      <Tabs label="Map" tabs={TABS} />
      {view()}
    </>
  );
}
