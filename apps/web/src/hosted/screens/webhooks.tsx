import { say } from '@dittograph/core/server-codes';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useChange, useGet } from '../api/queries.ts';
import type { Delivery, Webhook, Webhooks as WebhookPage } from '../api/shapes.ts';
import { COMMON } from '../messages/common.messages.ts';
import { PROGRAMS } from '../messages/programs.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty, Fault, Loaded } from '../parts/loaded.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

function Latest({ id }: Webhook) {
  const t = useTranslator();
  const { data, error } = useQuery<{ items: Delivery[] }>({
    queryKey: [`/v1/webhooks/${id}/deliveries?limit=1`],
    refetchInterval: ({ state }) => (state.data?.items[0]?.state === 'waiting' ? 2000 : 30_000),
  });
  const latest = data?.items[0];
  if (!latest) return <span className="quiet">{error?.message ?? (data && t(PROGRAMS.noneYet))}</span>;
  const { state, createdAt, outcome, coded, attempts, nextAttemptAt } = latest;
  return (
    <>
      {rich(t, PROGRAMS.delivery, { state, time: <When time={createdAt} /> })}{' '}
      {state !== 'delivered' && outcome && (
        <small>
          {say(t, coded, outcome)} {t(PROGRAMS.tried, { count: attempts })}{' '}
          {nextAttemptAt && rich(t, PROGRAMS.nextAttempt, { time: <When time={nextAttemptAt} /> })}
        </small>
      )}
    </>
  );
}

export function Webhooks() {
  const t = useTranslator();
  const [made, setMade] = useState<Webhook & { secret: string }>();
  const test = useChange((id: string) => call('POST', `/v1/webhooks/${id}/test`));
  async function remove(id: string): Promise<void> {
    await call('DELETE', `/v1/webhooks/${id}`);
    if (id === made?.id) setMade(undefined);
  }
  return (
    <>
      <Heading title={t(COMMON.webhooks)}>{t(PROGRAMS.aboutWebhooks)}</Heading>
      <Loaded query={useGet<WebhookPage>('/v1/webhooks?limit=1')} what={WHAT.addresses}>
        {({ allowedOrigins }) =>
          allowedOrigins.length === 0 ? (
            <Empty title={t(PROGRAMS.noWebhooks)}>{rich(t, PROGRAMS.howToAllow)}</Empty>
          ) : (
            <div className="card stack">
              <Form
                action={t(COMMON.add)}
                isInline
                onSubmit={async (fields) => setMade(await call<typeof made>('POST', '/v1/webhooks', fields))}
              >
                <Field
                  label={t(PROGRAMS.address)}
                  name="url"
                  type="url"
                  maxLength={2000}
                  placeholder={`${allowedOrigins[0]}/…`}
                />
              </Form>
              <small>{t(PROGRAMS.allowed, { origins: t.list(allowedOrigins, 'comma') })}</small>
            </div>
          )
        }
      </Loaded>
      {made && (
        <ShownOnce key={made.id} label={t(PROGRAMS.secret)} value={made.secret}>
          {t(PROGRAMS.copySecret)}
        </ShownOnce>
      )}
      <Fault error={test.error} />
      <PagedTable<Webhook>
        path="/v1/webhooks"
        what={WHAT.webhooks}
        columns={{
          [t(PROGRAMS.address)]: ({ url }) => <bdi>{url}</bdi>,
          [t(COMMON.owner)]: ({ owner }) => <bdi>{owner}</bdi>,
          [t(PROGRAMS.latest)]: (webhook) => <Latest {...webhook} />,
          Actions: ({ id, url }) => (
            <>
              <button
                type="button"
                aria-label={t(PROGRAMS.testAddress, { url })}
                disabled={test.isPending}
                onClick={() => test.mutate(id)}
              >
                {t(PROGRAMS.test)}
              </button>{' '}
              <Confirm action={t(COMMON.delete)} subject={url} onConfirm={() => remove(id)}>
                {t(PROGRAMS.deletion)}
              </Confirm>
            </>
          ),
        }}
      />
    </>
  );
}
