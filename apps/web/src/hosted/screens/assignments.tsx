import { number } from '@dittograph/core/review';
import { Link, useLocation } from 'wouter';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Assignment } from '../api/shapes.ts';
import { Field, Form } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

export const TitleLink = ({ id, title }: Pick<Assignment, 'id' | 'title'>) => (
  <Link className="name" href={`/assignments/${id}`}>
    <bdi>{title}</bdi>
  </Link>
);

export function NewAssignment({
  kind,
  label,
  example,
}: {
  kind: Assignment['kind'];
  label: string;
  example: string;
}) {
  const [, navigate] = useLocation();
  const create = async ({ title }: Record<string, string>): Promise<void> =>
    navigate(`/assignments/${(await call<Assignment>('POST', '/v1/assignments', { title, kind })).id}`);
  return (
    <div className="card">
      <Form action="Create" onSubmit={create} isInline>
        <Field label={label} name="title" placeholder={example} />
      </Form>
    </div>
  );
}

export function Assignments() {
  const isAdministrator = useMe().role === 'administrator';
  return (
    <>
      <Heading title="Assignments">
        {isAdministrator && "As an administrator, you see the whole department's."}
      </Heading>
      <NewAssignment kind="assignment" label="New assignment" example="History 101, first essay" />
      <PagedTable<Assignment>
        path="/v1/assignments"
        what="assignments"
        empty={
          <Empty title="No assignments yet">
            Create one above, then drop the zip from your course system on it.
          </Empty>
        }
        columns={{
          Title: TitleLink,
          Teacher: ({ owner }) => <bdi>{owner.name}</bdi>,
          Submissions: ({ submissions }) => number(submissions),
          Created: ({ createdAt }) => <When time={createdAt} />,
        }}
      />
    </>
  );
}
