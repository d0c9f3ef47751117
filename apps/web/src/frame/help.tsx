import type { Message } from '@dittograph/core/messages';
import { useTranslator } from '../language/use-translator.tsx';
import { Dialog } from './dialog.tsx';
import { EXPORT, KEYS } from './frame.messages.ts';

const ACTIONS: [string, Message][] = [
  ['j k', KEYS.passage],
  ['] [', KEYS.sibling],
  ['c d u', KEYS.decide],
  ['a', KEYS.aside],
  ['w', KEYS.whole],
  ['/', KEYS.search],
  ['← ↑ ↓ →', KEYS.map],
  ['x', EXPORT.title],
  ['?', KEYS.these],
  ['Esc', KEYS.leave],
];

export function Help() {
  const t = useTranslator();
  return (
    <Dialog name={t(KEYS.title)} shortcut="?">
      <dl className="pairs-of-terms">
        {ACTIONS.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key} dir="ltr">
                  {key}
                </kbd>
              ))}
            </dt>
            <dd>{t(action)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
