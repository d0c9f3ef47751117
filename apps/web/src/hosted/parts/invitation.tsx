import { rich, useTranslator } from '../../language/use-translator.tsx';
import type { Invitation } from '../api/shapes.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { ShownOnce } from './shown-once.tsx';

export function TheirLink({ invitation }: { invitation?: Invitation }) {
  const t = useTranslator();
  return (
    invitation && (
      <ShownOnce key={invitation.link} label={t(ADMIN.theirLink)} value={invitation.link}>
        {rich(t, ADMIN.sendLink, { email: invitation.person.email })}
      </ShownOnce>
    )
  );
}
