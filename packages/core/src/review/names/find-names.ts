// Many names are also words: Will, Mai, أمل. So a word is taken for a name by what stands around it.
import type { Span } from '../../document/document.ts';
import { unionOf } from '../../document/spans.ts';
import { isEverydayWord, isMonthOrPlace } from './everyday-names.ts';
import { isIdentifier, type KnownName, keyOf, WORD } from './known-names.ts';
import { Surroundings } from './surroundings.ts';

/** A word that is part of some known names. */
interface Part {
  span: Span;
  written: string;
  key: string;
  names: Set<KnownName>;
}

/** Neighbouring parts of one name. */
interface Mention {
  parts: Part[];
  names: KnownName[];
}

/** A reviewer's remark is about people, and is typed in haste, so in one a word is sooner taken for a name. */
export type TextKind = 'prose' | 'remark';

const EMAIL = /[\p{L}\p{N}._+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,5}/gu;
/** "And", "to" and the like are written onto an Arabic name. */
const PREFIX = /^[وبلفك](?=.{3})/;
const JOINT = /^(?:[.,]?\s{1,3}|[.'’_-]| (?:بن|ابن|بنت) )$/;
/** Middle names that the report does not know. */
const MIDDLE = /^ (?:[\p{Lu}\p{Lo}][\p{L}\p{M}]*\.? ){1,2}$/u;

const hasCapital = ({ written }: Part): boolean => /^\p{Lu}/u.test(written);
const hasNoCase = ({ written }: Part): boolean => /^\p{Lo}/u.test(written);
const isInitial = ({ key }: Part): boolean => key.endsWith('.');
const spanOf = (parts: Part[]): Span => [parts[0].span[0], parts[parts.length - 1].span[1]];
/** على, "on", folds to the name علي. */
const isPreposition = ({ written }: Part): boolean => /^[وف]?على$/.test(written.replace(/\p{M}/gu, ''));

/** Gives the places in a text where a known name, an id or an email address stands, in order. */
export function nameFinder(known: Map<string, Set<KnownName>>): (text: string, kind: TextKind) => Span[] {
  const keys = new Map<string, string>();
  const keyFor = (written: string): string => {
    let key = keys.get(written);
    if (key === undefined) {
      key = keyOf(written);
      if (!known.has(key)) key = key.replace(PREFIX, '');
      keys.set(written, key);
    }
    return key;
  };

  function* partsIn(text: string): Generator<Part> {
    for (const { 0: written, index } of text.matchAll(WORD)) {
      const end = index + written.length;
      const key = keyFor(written) + (text[end] === '.' && /^\p{Lu}$/u.test(written) ? '.' : '');
      const names = known.get(key);
      if (names) yield { span: [index, end], written, key, names };
    }
  }

  return (text, kind) => {
    const emails = text.includes('@') ? Array.from(text.matchAll(EMAIL)) : [];
    const mentions = known.size > 0 ? mentionsOf(text, partsIn(text)) : [];
    return unionOf([
      ...emails.map(({ 0: address, index }): Span => [index, index + address.length]),
      ...mentions.flatMap((mention) =>
        isFullName(text, mention)
          ? [spanOf(mention.parts)]
          : mention.parts.flatMap((part) => asNameAlone(text, part, kind)),
      ),
    ]);
  };
}

function mentionsOf(text: string, parts: Iterable<Part>): Mention[] {
  const mentions: Mention[] = [];
  for (const part of parts) {
    const last = mentions.at(-1);
    const gap = last ? text.slice(spanOf(last.parts)[1], part.span[0]) : '';
    // A full stop joins only an initial, or the parts of a user name.
    const endsSentence = /^\.\s/.test(gap) && !isInitial(last?.parts.at(-1) as Part);
    const isJoined = gap.length < 60 && !endsSentence && (JOINT.test(gap) || MIDDLE.test(gap));
    const isNew = last?.parts.every(({ key }) => key !== part.key);
    const names = last && isJoined && isNew ? last.names.filter((name) => part.names.has(name)) : [];
    if (last && names.length > 0) Object.assign(last, { parts: [...last.parts, part], names });
    else mentions.push({ parts: [part], names: [...part.names] });
  }
  return mentions;
}

function isFullName(text: string, { parts, names }: Mention): boolean {
  if (parts.length < 2 || parts.every(isInitial)) return false;
  const around = new Surroundings(text, spanOf(parts));
  if (around.isSignature) return true;
  const isWhole = names.some(
    (name) => parts.filter(({ key }) => name.parts.has(key)).length >= Math.max(2, name.size),
  );
  if (hasCapital(parts[0]) && hasCapital(parts[parts.length - 1]))
    return isWhole || !isMonthOrPlace(parts.map(({ key }) => key).join(' '));
  // Without capitals, nothing tells a middle name from any other word.
  if (parts.some(({ span }, i) => i > 0 && !JOINT.test(text.slice(parts[i - 1].span[1], span[0]))))
    return false;
  const isTelling = parts.length > 2 || parts.some(({ key }) => !isEverydayWord(key, around.isVietnamese));
  if (parts.every(hasNoCase))
    return (isWhole || isTelling) && (parts.length > 2 || !parts.some(isPreposition));
  return isWhole && isTelling;
}

/** Where the name stands, if this word is one by itself. */
function asNameAlone(text: string, part: Part, kind: TextKind): Span[] {
  const { key, span } = part;
  if (isIdentifier(key)) return [span];
  if (isInitial(part) || key.length < 2 || /^\d/.test(key)) return [];
  const around = new Surroundings(text, span);
  const owners = [...part.names].filter(({ parts }) => parts.has(key));
  // Only a first name may be known, as from a folder. A signature then has the rest beside it.
  if (hasCapital(part) && owners.some(({ size }) => size === 1)) {
    const [before, after] = around.capitalised;
    const wider: Span = [span[0] - before.length, span[1] + after.length];
    if (new Surroundings(text, wider).isSignature) return [wider];
  }
  if (around.isSignature) return [span];
  const isGuess = owners.length === 0;
  const isEveryday = isGuess || isEverydayWord(key, around.isVietnamese);
  if (hasNoCase(part))
    return !isPreposition(part) && (!isEveryday || kind === 'remark' || around.isIntroduced) ? [span] : [];
  if (!hasCapital(part)) return kind === 'remark' && !isEveryday ? [span] : [];
  if (isGuess && key.length < 3) return [];
  return around.isIntroduced || isCapitalisedName(text, part, around, isEveryday, kind) ? [span] : [];
}

function isCapitalisedName(
  text: string,
  { key, span }: Part,
  around: Surroundings,
  isEveryday: boolean,
  kind: TextKind,
): boolean {
  const [before, after] = around.capitalised;
  if ([key, keyOf(before) + key, key + keyOf(after)].some(isMonthOrPlace))
    return kind === 'remark' && around.opensSentence;
  // "An obvious copy", "Do ask".
  if (kind === 'remark')
    return !(isEveryday && key.length < 3 && around.opensSentence && !around.isVietnamese);
  if (isEveryday) return !before && !after && !around.opensSentence;
  // Beside another capital it is somebody else, as in "Anna Karenina", unless that capital only opens the sentence.
  const followsOpening =
    /^\S+ $/.test(before) && new Surroundings(text, [span[0] - before.length, span[1]]).opensSentence;
  return !after && (!before || followsOpening) && !around.isCitation;
}
