// These paths hold in the root bundle, where everything lies flat in dist/.
export const JOB_PROCESS = new URL('../dist/job-process.js', import.meta.url);
export const REQUEST_THREAD = new URL('../dist/request-thread.js', import.meta.url);
export const API_DOCS = new URL('../dist/api-docs/', import.meta.url);
export const WEB_APP = new URL('../dist/hosted/', import.meta.url);
