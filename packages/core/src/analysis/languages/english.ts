import { stem } from 'porter2';
import { type LanguageRules, unchanged } from './rules.ts';

export const english: LanguageRules = {
  respell: unchanged,
  dropDiacritics: (word) =>
    word
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize('NFC'),
  stem,
  stopWords: `
    a an the this that these those some any each every all both either neither no such other another
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves
    who whom whose which what when where why how there here
    am is are was were be been being have has had having do does did doing
    will would shall should can cannot could may might must
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll
    it's they're they've they'd they'll that's there's what's who's
    isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't won't wouldn't shouldn't can't
    couldn't im dont doesnt didnt isnt cant wont wouldnt thats
    about above after against among as at before below between by down during for from in into of off on
    onto out over through to under until up upon with within without
    and but or nor so yet if then than because while although though whether however thus therefore
    not also too very just only more most much many again`,
};
