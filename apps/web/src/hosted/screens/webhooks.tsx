import { counted } from '@dittograph/core/review';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { useChange, useGet } from '../api/queries.ts';
import type { Delivery, Webhook, Webhooks as WebhookPage } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty, Fault, Loaded } from '../parts/loaded.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

const STATES: Record<Delivery['state'], string> = {
  waiting: 'Waiting',
  delivered: 'Delivered',
  failed: 'Given up',
};

function Latest({ id }: Webhook) {
  const { data, error } = useQuery<{ items: Delivery[] }>({
    queryKey: [`/v1/webhooks/${id}/deliveries?limit=1`],
    refetchInterval: ({ state }) => (state.data?.items[0]?.state === 'waiting' ? 2000 : 30_000),
  });
  const latest = data?.items[0];
  if (!latest) return <span className="quiet">{error?.message ?? (data && 'None yet')}</span>;
  const { state, createdAt, outcome, attempts, nextAttemptAt } = latest;
  return (
    <>
      {STATES[state]}, from <When time={createdAt} />{' '}
      {state !== 'delivered' && outcome && (
        <small>
          {outcome} Tried {counted(attempts, 'time')}.{' '}
          {nextAttemptAt && (
            <>
              Next: <When time={nextAttemptAt} />
            </>
          )}
        </small>
      )}
    </>
  );
}

export function Webhooks() {
  const [made, setMade] = useState<Webhook & { secret: string }>();
  const test = useChange((id: string) => call('POST', `/v1/webhooks/${id}/test`));
  async function remove(id: string): Promise<void> {
    await call('DELETE', `/v1/webhooks/${id}`);
    if (id === made?.id) setMade(undefined);
  }
  return (
    <>
      <Heading title="Webhooks">
        A webhook tells a course system when a report that you may see is ready. It sends ids, and no name or
        text.
      </Heading>
      <Loaded query={useGet<WebhookPage>('/v1/webhooks?limit=1')} what="the allowed addresses">
        {({ allowedOrigins }) =>
          allowedOrigins.length === 0 ? (
            <Empty title="This server sends no webhooks">
              Whoever runs it can allow your course system's address, with <code>--webhook-origins</code>.
            </Empty>
          ) : (
            <div className="card stack">
              <Form
                action="Add"
                isInline
                onSubmit={async (fields) => setMade(await call<typeof made>('POST', '/v1/webhooks', fields))}
              >
                <Field
                  label="Address"
                  name="url"
                  type="url"
                  maxLength={2000}
                  placeholder={`${allowedOrigins[0]}/…`}
                />
              </Form>
              <small>This server allows addresses at {allowedOrigins.join(', ')}.</small>
            </div>
          )
        }
      </Loaded>
      {made && (
        <ShownOnce key={made.id} label="The secret" value={made.secret}>
          Copy the secret now. The receiver checks each message's signature with it, and it cannot be shown
          again.
        </ShownOnce>
      )}
      <Fault error={test.error} />
      <PagedTable<Webhook>
        path="/v1/webhooks"
        what="webhooks"
        columns={{
          Address: ({ url }) => <bdi>{url}</bdi>,
          Owner: ({ owner }) => <bdi>{owner}</bdi>,
          'Latest message': (webhook) => <Latest {...webhook} />,
          Actions: ({ id, url }) => (
            <>
              <button
                type="button"
                aria-label={`Test ${url}`}
                disabled={test.isPending}
                onClick={() => test.mutate(id)}
              >
                Test
              </button>{' '}
              <Confirm action="Delete" subject={url} onConfirm={() => remove(id)}>
                Nothing more is sent there, not even the messages that are waiting.
              </Confirm>
            </>
          ),
        }}
      />
    </>
  );
}
