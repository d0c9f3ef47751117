import { COUNT } from '@dittograph/core/messages';
import { useTranslator } from '../../language/use-translator.tsx';
import { useGet } from '../api/queries.ts';
import type { ArchiveContents } from '../api/shapes.ts';
import { ARCHIVE } from '../messages/archive.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { NewAssignment, TitleLink } from './assignments.tsx';
import { FindEssay } from './essay.tsx';

export function Archive() {
  const t = useTranslator();
  const query = useGet<ArchiveContents>('/v1/archive');
  return (
    <>
      <Heading title={t(COMMON.archive)}>{t(ARCHIVE.about)}</Heading>
      <FindEssay />
      <NewAssignment kind="past-work" label={t(ARCHIVE.create)} example={t(ARCHIVE.example)} />
      <Loaded query={query} what={WHAT.archive}>
        {({ documents, collections }) => (
          <>
            <h2>{t(ARCHIVE.keeps, { documents: t(COUNT.documents, { count: documents }) })}</h2>
            {collections.length === 0 ? (
              <Empty title={t(ARCHIVE.none)}>{t(ARCHIVE.howToAdd)}</Empty>
            ) : (
              <Table
                what={WHAT.collections}
                items={collections}
                columns={{
                  [t(COMMON.title)]: TitleLink,
                  [t(ARCHIVE.kind)]: ({ kind }) =>
                    kind === 'past-work' ? t(COMMON.pastWork) : t(COMMON.assignment),
                  [t(ARCHIVE.documents)]: (collection) => t.number(collection.documents),
                  [t(COMMON.created)]: ({ createdAt }) => <When time={createdAt} />,
                }}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
