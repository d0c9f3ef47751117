import { Dialog } from './dialog.tsx';

const KEYS = [
  ['j k', 'Next and previous passage (also n and p)'],
  ['] [', 'Next and previous pair, document or lead'],
  ['c d u', 'Confirmed, dismissed, undecided'],
  ['w', 'Whole texts around the passages'],
  ['/', 'Search'],
  ['← ↑ ↓ →', 'Move on the map'],
  ['x', 'Export'],
  ['?', 'These keys'],
  ['Esc', 'Leave a field, or close this'],
];

export const Help = () => (
  <Dialog name="Keys" shortcut="?">
    <dl className="pairs-of-terms">
      {KEYS.map(([keys, action]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  </Dialog>
);
