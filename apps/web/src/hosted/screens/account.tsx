import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import { Field, Form, NewPassword } from '../parts/form.tsx';
import { Heading } from '../parts/text.tsx';

export function Account() {
  const { name, email, role, hasPassword } = useMe();
  return (
    <>
      <Heading title={name}>
        {email}, {role}
      </Heading>
      {!hasPassword && <p className="card narrow">You come by single sign-on, and have no password here.</p>}
      {hasPassword && (
        <div className="card narrow">
          <Form
            action="Change password"
            done="Changed. You are signed out elsewhere."
            onSubmit={(fields) => call('PUT', '/v1/me/password', fields)}
          >
            <Field
              label="Current password"
              name="currentPassword"
              type="password"
              autoComplete="current-password"
              maxLength={128}
            />
            <NewPassword name="newPassword" label="New password" />
          </Form>
        </div>
      )}
    </>
  );
}
