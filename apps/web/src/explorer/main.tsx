import { createRoot } from 'react-dom/client';
import { followLanguage } from '../language/follow-language.ts';
import { useTranslator } from '../language/use-translator.tsx';
import { type Contents, contentsOf } from './contents.ts';
import { EXPLORER } from './explorer.messages.ts';
import { Explorer } from './explorer.tsx';
import './explorer.css';

/** Undefined for a page that was cut short on its way. */
function readMap(): Contents | undefined {
  try {
    return contentsOf(JSON.parse(document.getElementById('report')?.textContent ?? ''));
  } catch {
    return undefined;
  }
}

const Damaged = () => <p className="waiting">{useTranslator()(EXPLORER.damaged)}</p>;

followLanguage(EXPLORER.title);
const map = readMap();
createRoot(document.getElementById('root') as HTMLElement).render(map ? <Explorer map={map} /> : <Damaged />);
