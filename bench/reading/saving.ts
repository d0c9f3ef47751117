// Saves plain texts in other formats, with LibreOffice and pandoc.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../processes.ts';

export const pathsIn = (parent: string): string[] =>
  readdirSync(parent)
    .sort()
    .map((name) => join(parent, name));

export function convert(sources: string[], format: string, target: string, ...options: string[]): void {
  const command = ['--headless', ...options, '--convert-to', format, '--outdir', target];
  for (let at = 0; at < sources.length; at += 100)
    execFileSync('soffice', [...command, ...sources.slice(at, at + 100)], { stdio: 'ignore' });
}

/** Each line is a paragraph. Slides have one each. */
export function htmlOf(text: string, between = '', style = ''): string {
  const lines = text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`).match(/\S.*/g) ?? [];
  const direction = /\p{sc=Arabic}/u.test(text) ? 'rtl' : 'ltr';
  return `<meta charset="utf-8">${lines.map((line) => `<p dir="${direction}" style="${style}">${line}</p>`).join(between)}`;
}

/** Saves texts in a format, each named by its index, and returns their folder. */
export function saved(label: string, texts: string[], format: string): string {
  const target = join(scratch, `${label}-${format}`);
  // A format may have been made already, on the way to another.
  if (!mkdirSync(target, { recursive: true })) return target;
  const pathOf = (index: number): string => join(target, `${index}.${format}`);
  if (format === 'txt' || format === 'md') {
    for (const [index, text] of texts.entries()) writeFileSync(pathOf(index), text);
  } else if (format === 'tex' || format === 'pptx') {
    for (const [index, text] of texts.entries()) {
      const input = htmlOf(text, format === 'pptx' ? '<hr>' : '');
      execFileSync('pandoc', ['--standalone', '--from=html', '--output', pathOf(index)], { input });
    }
  } else if (format === 'odp') convert(pathsIn(saved(label, texts, 'pptx')), format, target);
  else convert(pathsIn(saved(label, texts, 'txt')), format, target, '--infilter=Text (encoded):UTF8');
  return target;
}
