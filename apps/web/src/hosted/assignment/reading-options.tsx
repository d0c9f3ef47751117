/** As the API names them. */
const FIELDS = {
  namePattern: { label: 'Authors in file names', example: '{author} - *' },
  authorColumn: { label: "A table's author column", example: 'B' },
  answerColumn: { label: "A table's answer column", example: 'Comments' },
};

export type ReadingOptions = Partial<Record<keyof typeof FIELDS, string>>;

export const filledIn = (options: ReadingOptions): Record<string, string> =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value.trim()));

/** For the few uploads that cannot be read unaided. */
export const ReadingFields = ({
  values,
  onChange,
}: {
  values: ReadingOptions;
  onChange(values: ReadingOptions): void;
}) => (
  <details>
    <summary>Say where authors and answers are</summary>
    <div className="row options">
      {Object.entries(FIELDS).map(([key, { label, example }]) => (
        <label key={key}>
          {label}{' '}
          <input
            dir="auto"
            placeholder={example}
            value={values[key as keyof ReadingOptions] ?? ''}
            onChange={({ target }) => onChange({ ...values, [key]: target.value })}
          />
        </label>
      ))}
    </div>
  </details>
);
