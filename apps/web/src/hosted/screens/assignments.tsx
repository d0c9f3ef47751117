import { Link, useLocation } from 'wouter';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Assignment } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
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
  const t = useTranslator();
  const [, navigate] = useLocation();
  const create = async ({ title }: Record<string, string>): Promise<void> =>
    navigate(`/assignments/${(await call<Assignment>('POST', '/v1/assignments', { title, kind })).id}`);
  return (
    <div className="card">
      <Form action={t(COMMON.create)} onSubmit={create} isInline>
        <Field label={label} name="title" placeholder={example} />
      </Form>
    </div>
  );
}

export function Assignments() {
  const t = useTranslator();
  const isAdministrator = useMe().role === 'administrator';
  return (
    <>
      <Heading title={t(COMMON.assignments)}>{isAdministrator && t(ASSIGNMENT.allOfDepartment)}</Heading>
      <NewAssignment kind="assignment" label={t(ASSIGNMENT.create)} example={t(ASSIGNMENT.example)} />
      <PagedTable<Assignment>
        path="/v1/assignments"
        what={WHAT.assignments}
        empty={<Empty title={t(ASSIGNMENT.none)}>{t(ASSIGNMENT.howToStart)}</Empty>}
        columns={{
          [t(COMMON.title)]: TitleLink,
          [t(COMMON.teacher)]: ({ owner }) => <bdi>{owner.name}</bdi>,
          [t(ASSIGNMENT.submissions)]: ({ submissions }) => t.number(submissions),
          [t(COMMON.created)]: ({ createdAt }) => <When time={createdAt} />,
        }}
      />
    </>
  );
}
