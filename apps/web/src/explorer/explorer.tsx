import { COUNT } from '@dittograph/core/messages';
import { useState } from 'react';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { Canvas } from './canvas.tsx';
import type { Contents } from './contents.ts';
import { EXPLORER, HEADINGS } from './explorer.messages.ts';
import { CellPanel, Overview, Results } from './panels.tsx';
import { useSearch } from './use-search.ts';

/** A map beside one panel: the chosen cell, or else the search's results, or else the overview. */
export function Explorer({ map }: { map: Contents }) {
  const t = useTranslator();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<number>();
  const search = typed.trim();
  const found = useSearch(map, search);
  const count = map.counts?.reduce((sum, each) => sum + each);

  function panel() {
    if (chosen !== undefined) {
      return (
        <>
          <button type="button" className="more" onClick={() => setChosen(undefined)}>
            {t(search ? EXPLORER.backToResults : EXPLORER.backToOverview)}
          </button>
          <CellPanel map={map} cell={chosen} />
        </>
      );
    }
    if (!search) return <Overview map={map} onChoose={setChosen} />;
    if (!found) return <p role="status">{t(EXPLORER.searching)}</p>;
    return <Results map={map} found={found} onChoose={setChosen} />;
  }

  return (
    <div className="explorer">
      <header className="row">
        <h1>{t(HEADINGS[map.by])}</h1>
        <span className="quiet">
          {count !== undefined && `${t(COUNT.documents, { count })} · `}
          <bdi dir="ltr">
            {map.width}×{map.height}
          </bdi>
        </span>
        <input
          type="search"
          dir="auto"
          aria-label={t(EXPLORER.search)}
          placeholder={t(EXPLORER.search)}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setChosen(undefined);
          }}
        />
        <LanguageSwitch />
      </header>
      <main>
        <Canvas map={map} lit={found?.lit} chosen={chosen} onChoose={setChosen} />
        {/* The key starts each list short again, and at its top. */}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it. */}
        <div className="panel stack" key={`${chosen} ${search}`} tabIndex={0}>
          {panel()}
        </div>
      </main>
    </div>
  );
}
