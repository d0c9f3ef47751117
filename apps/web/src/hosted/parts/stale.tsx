export const StaleNotice = ({ isStale, showLatest }: { isStale: boolean; showLatest(): void }) =>
  isStale && (
    <p className="notice spread" role="status">
      These settings have been changed elsewhere.
      <button type="button" onClick={showLatest}>
        Show them
      </button>
    </p>
  );
