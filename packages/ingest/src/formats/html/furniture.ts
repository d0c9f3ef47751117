import { type Element, isTag } from 'domhandler';
import type { Look } from '../../text/look.ts';

const TAGS = /^(?:nav|menu|header|footer|aside|dialog|button|label|svg)$/;
const ROLES =
  /^(?:navigation|banner|contentinfo|complementary|search|menu|menubar|(?:alert)?dialog|tooltip)$/;
const NAMES =
  /menu|navbar|(?<![a-z])nav(?![a-z])|dropdown|modal|popup|tooltip|cookie|skip|sr-only|screen-?reader|visually-?hidden|accesshide/i;

/** As a page folds things away. White or tiny letters are a disguise wherever they are. */
export const isCollapsed = ({ hidden, unseen, opacity }: Look): boolean =>
  !!(hidden || unseen) || opacity === 0;

/** Whether an element is one of a site's menus, dialogs and labels, or lies in one. */
export function isFurniture({ name, attribs, parent }: Element, look: Look, isInFurniture: boolean): boolean {
  if (name === 'main' || name === 'article' || attribs.role === 'main') return false;
  if (isInFurniture || TAGS.test(name) || ROLES.test(attribs.role ?? '')) return true;
  if (name === 'a' && parent && isTag(parent) && parent.name === 'li') return true;
  // A visible wrapper around the whole page may be called `has-menu`.
  return isCollapsed(look) && NAMES.test(`${attribs.class} ${attribs.id}`);
}
