// Names that are also ordinary words. The lists are model-written, and hold the commonest cases only.
import { folded } from '../../document/search.ts';

const setOf = (list: string): Set<string> =>
  new Set(
    folded(list)
      .trim()
      .split(/\s*,\s*/),
  );

const EVERYDAY = setOf(`
  a, an, do, he, in, me, my, no, on, or, so, to, us, the, and, you, can, man, may, long, van, son, sun, her, his, him,
  than, then, but, be, by, go, up, at, as, it, is, of, all, any, one, not, new, now, more, most, just, even, ever,
  amber, april, art, august, autumn, bill, bob, brook, brooke, carol, chase, christian, clay, cliff, crystal, daisy, dale,
  dawn, dean, don, drew, earl, eve, faith, forest, frank, gene, glen, grace, grant, guy, hazel, heather, holly, hope,
  hunter, iris, ivy, jack, jade, joy, june, lance, lily, mark, mason, max, miles, pat, pearl, penny, ray, reed, rich,
  river, rob, robin, rose, ruby, sandy, sky, sue, summer, violet, wade, will, willow,
  baker, ball, banks, bell, berry, best, bird, bishop, black, bond, bridge, bridges, brooks, brown, burns, bush, butler,
  carpenter, case, church, cook, cross, day, early, east, farmer, field, fields, fish, fisher, flood, ford, foster, fox,
  free, french, frost, gates, gold, golden, good, gray, green, grey, hall, hand, hardy, hay, head, hill, hills, house,
  hunt, key, king, knight, lake, lamb, land, lane, law, little, love, low, marsh, meadows, mill, miller, mills, moon,
  moss, noble, north, page, park, parks, payne, pool, porter, post, potter, power, powers, price, read, rice, rivers,
  rock, rush, sharp, shepherd, shore, short, silver, small, snow, south, spring, springs, stone, storm, street, strong,
  swift, wall, walker, ward, water, waters, weeks, well, wells, west, white, wild, winter, wise, wolf, wood, woods, young,
  student, participant, user, group, team, class, section, essay, essays, work, draft, final, paper, report, name, anon,
  أمل, آمال, أمين, أمينة, إيمان, أمير, أميرة, آية, إسلام, إحسان, أكرم, أشرف, أنس, بدر, بسمة, بشرى, بن, ابن, بنت, أبو, أم,
  جمال, جميل, جميلة, جهاد, حسن, حسنة, حكيم, حياة, حنان, خالد, دعاء, رجاء, رحمة, رضا, رائد, ربيع, رشيد, زهرة, زيادة, سعيد,
  سعد, سالم, سلام, سليم, سحر, سماء, سامي, شريف, شمس, صالح, صباح, صفاء, صلاح, صادق, طارق, طيب, عادل, عامر, عبد, عزيز, علي,
  علاء, عمر, عماد, عيد, غالب, فارس, فرح, فريد, فهد, فجر, قمر, كامل, كريم, كمال, لطيف, ماهر, مجد, محمود, مراد, ملك, منى,
  منصور, منير, منال, ناصر, نادر, نبيل, ندى, نور, نصر, نجاح, نعمة, هدى, هبة, هنا, هند, وفاء, وليد, وردة, وعد, يزيد, يحيى,
  طالب, طالبة, مجموعة, فريق
`);

/** These have a capital wherever they stand, so a capital says nothing of them. */
const MONTHS_AND_PLACES = setOf(`
  april, may, june, august, christian, french, east, west, north, south,
  việt nam, hà nam, quảng nam, đông nam, hòa bình, thái bình, ninh bình, an giang, hà giang, long an, hải dương, bình dương
`);

/** Nearly every part of a Vietnamese name is also a word. */
const SYLLABLE = /^(?:[bdhlmrsvx]|[cgkpt]h?|gi|ngh?|nh?|qu|tr)?[aeiouy]{1,3}(?:ch?|m|n[gh]?|p|t)?$/;

/** Each takes folded words. An Arabic family name with the article is mostly a trade or a land. */
export const isEverydayWord = (word: string, isInVietnamese: boolean): boolean =>
  EVERYDAY.has(word) || word.startsWith('ال') || (isInVietnamese && SYLLABLE.test(word));

export const isMonthOrPlace = (words: string): boolean => MONTHS_AND_PLACES.has(words);
