export const MB = 2 ** 20;

/** docs/server.md lists them. The size of an upload and the rate of requests are settings. */
export const LIMITS = {
  jsonBytes: 8 * MB,
  /** For those who have not signed in. */
  signInBytes: 16 * 1024,
  comparedCharacters: 500_000,
  /** Of both texts together. The model reads so many well within the time that a request has. */
  charactersByMeaning: 100_000,
  filesAnUpload: 10_000,
  charactersAnUpload: 100_000_000,
  filesAnAssignment: 20_000,
  waitingMaps: 5,
  /** Whole reports, exports and comparisons that one server has in hand. */
  heavyRequests: 32,
  pageSize: 200,
  jobAttempts: 5,
  linkDays: 7,
  /** That one server remembers while the database is out of reach. */
  pendingSignOuts: 10_000,
  webhooksAPerson: 10,
  /** How long the audit log still names a deleted essay's student. */
  erasedNameDays: 90,
  /** How long beforehand an assignment warns of what the retention period will delete. */
  warningDays: 30,
};
