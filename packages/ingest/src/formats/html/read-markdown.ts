import { marked } from 'marked';
import type { Paragraph } from '../../text/paragraph.ts';
import { readHtml } from './read-html.ts';

/** Only lines of `key: value` make front matter: prose between two rules is prose. */
const FRONT_MATTER = /^---[ \t]*\n(?:[\w-]+:.*\n(?:[ \t-].*\n|\n)*?)+?(?:---|\.\.\.)[ \t]*\n/;

export const readMarkdown = (text: string): Paragraph[] =>
  readHtml(marked.parse(text.replace(/\r\n?/g, '\n').replace(FRONT_MATTER, ''), { async: false }));
