import type { Invitation } from '../api/shapes.ts';
import { ShownOnce } from './shown-once.tsx';

export const TheirLink = ({ invitation }: { invitation?: Invitation }) =>
  invitation && (
    <ShownOnce key={invitation.link} label="Their link" value={invitation.link}>
      Send this link to <b>{invitation.person.email}</b> yourself. It lets them in, once, within seven days.
    </ShownOnce>
  );
