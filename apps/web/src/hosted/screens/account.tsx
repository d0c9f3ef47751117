import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import { ENTRANCE } from '../messages/entrance.messages.ts';
import { Field, Form, NewPassword } from '../parts/form.tsx';
import { Heading } from '../parts/text.tsx';

export function Account() {
  const t = useTranslator();
  const { name, email, role, hasPassword } = useMe();
  return (
    <>
      <Heading title={name}>{t(ENTRANCE.account, { email, role })}</Heading>
      {!hasPassword && <p className="card narrow">{t(ENTRANCE.noPassword)}</p>}
      {hasPassword && (
        <div className="card narrow">
          <Form
            action={t(ENTRANCE.changePassword)}
            done={t(ENTRANCE.passwordChanged)}
            onSubmit={(fields) => call('PUT', '/v1/me/password', fields)}
          >
            <Field
              label={t(ENTRANCE.currentPassword)}
              name="currentPassword"
              type="password"
              autoComplete="current-password"
              maxLength={128}
            />
            <NewPassword name="newPassword" label={t(ENTRANCE.newPassword)} />
          </Form>
        </div>
      )}
    </>
  );
}
