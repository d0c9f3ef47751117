// One class for the tests of long works and hidden names, in the browser and in the terminal. It is model-written.
import { join } from 'node:path';
import { expect } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { line, pdfOf } from '../../../packages/ingest/src/testing/documents.ts';
import { run } from './run.ts';

const words = writer(41);
const prose = (length) => words.prose(length).replace(/^./, (first) => first.toUpperCase());

/** Each page is a list of paragraphs. */
const book = (pages) =>
  pdfOf(
    pages.map((paragraphs) =>
      paragraphs
        .flatMap((paragraph) => [...paragraph.match(/\S.{0,75}(?= |$)/g), ''])
        .map(
          (text, row) => text && line(text, 720 - 14 * row, { size: text.startsWith('Chapter') ? 16 : 12 }),
        )
        .join('\n'),
    ),
  );

const LETTERS = {
  en: 'Dear Sir,\n\nI am writing about the old footbridge below the mill, which the council closed after the floods of last winter. Children from the east bank now walk two miles along the main road to reach their school, and the shops near the weir have lost half of their trade. I, NAME, ask you to repair the planks before autumn.\n\nYours faithfully,\nNAME',
  vi: 'Kính gửi thầy,\n\nEm viết thư này về cây cầu tre bắc qua con rạch sau trường, vốn đã hư hỏng nặng sau mùa lũ năm ngoái. Học sinh ở bờ bên kia phải đi vòng ba cây số theo đường lớn, còn bà con bán rau ngoài chợ thì mất gần hết khách quen. Em là NAME, mong nhà trường sớm đề nghị sửa chữa.\n\nKính thư,\nNAME',
  ar: 'حضرة المدير،\n\nأكتب إليكم بشأن الجسر الخشبي القديم قرب الطاحونة، الذي أغلقته البلدية بعد فيضان الشتاء الماضي. صار أطفال الضفة الشرقية يمشون ثلاثة كيلومترات بمحاذاة الطريق السريع ليصلوا إلى مدرستهم، وخسرت دكاكين السوق نصف زبائنها. أنا NAME أرجو إصلاح الألواح قبل الخريف.\n\nمع التحية\nNAME',
};
const SIGNERS = {
  en: ['Anna Fox', 'Will Rivers'],
  vi: ['Nguyễn Thị Mai', 'Trần Đức Huy'],
  ar: ['فاطمة الزهراء', 'حسن النجار'],
};
export const ANY_NAME =
  /(?<!\p{L})(?:Anna|Fox|Will|Rivers|Okafor|Nguyễn|Mai|Trần|Đức|Huy|فاطمة|الزهراء|حسن|النجار)(?!\p{L})/iu;

const readings = Array.from({ length: 11 }, () => prose(45));
const [long, short] = [prose(150), prose(60)];

/** Three pairs of signed letters, and a thesis that takes from eleven readings and from an archived thesis. */
export const WORKS = {
  ...Object.fromEntries(
    Object.entries(SIGNERS).flatMap(([language, names]) =>
      names.map((name, i) => [
        `class/${name}/${language}${i}.txt`,
        LETTERS[language].replaceAll('NAME', name),
      ]),
    ),
  ),
  'class/Chidi Okafor/thesis.pdf': book([
    ['Chapter 1 Rivulets', prose(60), ...readings.slice(0, 4)],
    ['Chapter 2 Weirs', `${prose(60)} The heron stood still.`, short],
    ['Chapter 3 Floods', prose(30), long],
    [...readings.slice(4), 'A heron again, at the end.'],
  ]),
  // The last reading also holds the second.
  ...Object.fromEntries(
    readings.map((text, i) => [
      `readings/r${i}.txt`,
      `${prose(30)}\n\n${text}\n\n${i === 10 ? readings[1] : ''}`,
    ]),
  ),
  'past/old.pdf': book([[prose(90)], [prose(30), long], [prose(90)], [prose(90)], [short, prose(30)]]),
  'handed/task.txt': prose(30),
};

/** Writes report.html and report.json in a folder that holds `WORKS`. Every file is given by its full path. */
export function checkWorks(cwd) {
  const call = (...args) => {
    const { status, stdout, stderr } = run([...args, '--archive', join(cwd, 'past.db'), '--no-meaning'], {
      cwd,
    });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  call('archive', 'add', join(cwd, 'past'));
  const report = call(
    ...['check', join(cwd, 'class'), '--author-per-folder', '--against', join(cwd, 'readings'), '--among'],
    ...['--template', join(cwd, 'handed/task.txt'), '--json', '-o', 'report.html', '-o', 'report.json'],
  );
  return JSON.parse(report);
}
