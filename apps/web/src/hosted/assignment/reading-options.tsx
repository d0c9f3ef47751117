import { useTranslator } from '../../language/use-translator.tsx';
import { UPLOADS } from '../messages/uploads.messages.ts';

/** As the API names them. */
const FIELDS = {
  namePattern: { label: UPLOADS.namePattern, example: '{author} - *' },
  authorColumn: { label: UPLOADS.authorColumn, example: 'B' },
  answerColumn: { label: UPLOADS.answerColumn, example: 'D' },
};

export type ReadingOptions = Partial<Record<keyof typeof FIELDS, string>>;

export const filledIn = (options: ReadingOptions): Record<string, string> =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value.trim()));

/** For the few uploads that cannot be read unaided. */
export function ReadingFields({
  values,
  onChange,
}: {
  values: ReadingOptions;
  onChange(values: ReadingOptions): void;
}) {
  const t = useTranslator();
  return (
    <details>
      <summary>{t(UPLOADS.sayWhere)}</summary>
      <div className="row options">
        {Object.entries(FIELDS).map(([key, { label, example }]) => (
          <label key={key}>
            {t(label)}{' '}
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
}
