import { counted, number } from '@dittograph/core/review';
import { useGet } from '../api/queries.ts';
import type { ArchiveContents } from '../api/shapes.ts';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { NewAssignment, TitleLink } from './assignments.tsx';
import { FindEssay } from './essay.tsx';

export function Archive() {
  const query = useGet<ArchiveContents>('/v1/archive');
  return (
    <>
      <Heading title="Archive">
        New work is compared with all that the department keeps. Of a colleague's essay you see only the
        matching passages, and whom to ask. They find it here by its reference.
      </Heading>
      <FindEssay />
      <NewAssignment
        kind="past-work"
        label="New collection of past work"
        example="History 101, 2019 to 2024"
      />
      <Loaded query={query} what="the archive">
        {({ documents, collections }) => (
          <>
            <h2>The department keeps {counted(documents, 'document')}</h2>
            {collections.length === 0 ? (
              <Empty title="Nothing of yours is in the archive">
                Submissions join it by themselves. For earlier years, create a collection above.
              </Empty>
            ) : (
              <Table
                what="collections"
                items={collections}
                columns={{
                  Title: TitleLink,
                  Kind: ({ kind }) => (kind === 'past-work' ? 'Past work' : 'Assignment'),
                  Documents: (collection) => number(collection.documents),
                  Created: ({ createdAt }) => <When time={createdAt} />,
                }}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
