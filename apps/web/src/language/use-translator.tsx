import { type Message, type Translator, translatorFor, type ValuesOf } from '@dittograph/core/messages';
import { createElement, Fragment, type ReactNode, useSyncExternalStore } from 'react';
import { currentLocale, onLocaleChange } from './language.ts';

/** The translator for the reader's language. The component is drawn again when that changes. */
export const useTranslator = (): Translator =>
  translatorFor(useSyncExternalStore(onLocaleChange, currentLocale));

type Tag = (content: ReactNode) => ReactNode;

const joined = (parts: ReactNode[]): ReactNode => createElement(Fragment, null, ...parts);

const TAGS: Record<'b' | 'code' | 'kbd', Tag> = {
  b: (content) => <b>{content}</b>,
  code: (content) => <code dir="ltr">{content}</code>,
  kbd: (content) => <kbd>{content}</kbd>,
};

/** A message that has elements among its values, or tags. Only `b`, `code` and `kbd` need no function. */
export function rich<Name extends string = never>(
  t: Translator,
  message: Message<Name>,
  ...[values]: ValuesOf<Exclude<NoInfer<Name>, keyof typeof TAGS>, ReactNode | Tag>
): ReactNode {
  const given = Object.entries<ReactNode | Tag>({ ...TAGS, ...values }).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode[]) => value(joined(parts)) : value,
  ]);
  return joined(t.parts<ReactNode>(message, Object.fromEntries(given)));
}

/** A table of messages as the options of a choice. */
export const optionsOf = (t: Translator, messages: Record<string, Message>): Record<string, string> =>
  Object.fromEntries(Object.entries(messages).map(([key, each]) => [key, t(each)]));
