import { join } from 'node:path';
import openapiTS, { astToString } from 'openapi-typescript';
import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { started } from './hosts.ts';

const HEADER = '// Generated from /openapi.json by `npm run api-types`. Do not edit.\n';

test("the web app's types are those of the OpenAPI document", async () => {
  const { url } = await started(['serve', '--data', join(folderWith(), 'data')]);
  const { paths, components, ...document } = await (await fetch(`${url}/openapi.json`)).json();
  // The web app has the report's type from core.
  const { Report, ...schemas } = components.schemas;
  const types = await openapiTS(
    { ...document, components: { schemas } },
    { rootTypes: true, rootTypesNoSchemaPrefix: true },
  );
  await expect(HEADER + astToString(types)).toMatchFileSnapshot('../../web/src/hosted/api/shapes.ts');
});
